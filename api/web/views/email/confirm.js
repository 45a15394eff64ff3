// The page that confirms an email address. It waits for a tap, as mail scanners open links.

import { reloadAnyUser } from "../../client/email.js";
import { canSignInByEmail } from "../../client/email-support.js";
import { isRefusal, request } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { h, narrowPage, paragraph, quiet } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { form } from "../../ui/controls.js";
import { NO_CODE, takeCode } from "../../ui/email/link-code.js";

const TITLE = t("email-confirm-title");

/** @type {(href: string, label: string) => HTMLElement} */
const onward = (href, label) => h("a", { class: "button primary", href }, label);

const toGames = () =>
  currentUser() ? onward("/games", t("email-to-games")) : onward("/email-link", t("email-sign-in"));

/** @param {import("../../lib/navigation.js").Page} page */
export default function confirmView({ show }) {
  const code = takeCode();
  /** @type {(title: string, ...content: Child[]) => void} */
  const say = (title, ...content) => show(title, narrowPage(title, content));

  /** The server does not say whose link failed, so the page assumes the signed-in user's. */
  async function explainDeadLink() {
    const me = await reloadAnyUser();
    if (me && canSignInByEmail(me)) {
      const words = t("email-already", { email: me.email ?? "" });
      return say(t("email-all-well"), paragraph(words), toGames());
    }
    say(
      t("email-link-dead"),
      paragraph(t("email-confirm-dead")),
      paragraph(t("email-confirm-again")),
      me ? onward("/account", t("email-to-account")) : toGames(),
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
      t("email-confirm-done"),
      paragraph(t("email-confirm-effect")),
      paragraph(t("email-close-page")),
      toGames(),
    );
  }

  if (!code) return say(TITLE, paragraph(NO_CODE));
  say(
    TITLE,
    h(
      "div",
      { class: "panel" },
      form(t("email-confirm"), confirm, paragraph(t("email-confirm-tap"))),
    ),
    quiet(t("email-confirm-ignore")),
  );
}
