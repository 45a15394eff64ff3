// Where the link that confirms an address leads. Mail scanners open links, so it waits for a tap.

import { reloadAnyUser } from "../../client/email.js";
import { canSignInByEmail } from "../../client/email-support.js";
import { isRefusal, request } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { h, narrowPage, paragraph, quiet } from "../../lib/dom.js";
import { form } from "../../ui/controls.js";
import { NO_CODE, takeCode } from "../../ui/email/link-code.js";

const TITLE = "Confirm your address";

/** @type {(href: string, label: string) => HTMLElement} */
const onward = (href, label) => h("a", { class: "button primary", href }, label);

const toGames = () =>
  currentUser() ? onward("/games", "Go to my games") : onward("/email-link", "Sign in by email");

/** @param {import("../../lib/navigation.js").Page} page */
export default function confirmView({ show }) {
  const code = takeCode();
  /** @type {(title: string, ...content: Child[]) => void} */
  const say = (title, ...content) => show(title, narrowPage(title, content));

  /** The server does not say whose code it was, so this goes by whoever is signed in here. */
  async function explainDeadLink() {
    const me = await reloadAnyUser();
    if (me && canSignInByEmail(me)) {
      const words = `${me.email} is already confirmed, so there is nothing more to do.`;
      return say("All is well", paragraph(words), toGames());
    }
    say(
      "This link no longer works",
      paragraph("A link works once, for three days. If you have used it before, all is well."),
      paragraph("If not, open Account on the device where you play, and choose “Send it again”."),
      me ? onward("/account", "Open my account") : toGames(),
    );
  }

  async function confirm() {
    try {
      await request("POST", "/email/confirm", { code });
    } catch (error) {
      if (isRefusal(error, "invalid_credentials")) return explainDeadLink();
      throw error;
    }
    await reloadAnyUser();
    say(
      "Your address is confirmed",
      paragraph("Sevens can now tell you when it is your turn, and send you a link to sign in by."),
      paragraph("You can close this page."),
      toGames(),
    );
  }

  if (!code) return say(TITLE, paragraph(NO_CODE));
  say(
    TITLE,
    h(
      "div",
      { class: "panel" },
      form("Confirm my address", confirm, paragraph("Tap the button to get mail from Sevens.")),
    ),
    quiet("If you did not give your address to Sevens, close this page."),
  );
}
