// Where the link at the foot of a notice leads. Mail scanners open links, so it waits for a tap.

import { reloadAnyUser } from "../../client/email.js";
import { isRefusal, request } from "../../client/request.js";
import { h, narrowPage, paragraph } from "../../lib/dom.js";
import { form } from "../../ui/controls.js";
import { NO_CODE, takeCode } from "../../ui/email/link-code.js";

const TITLE = "Stop mails from Sevens";

/** @param {import("../../lib/navigation.js").Page} page */
export default function unsubscribeView({ show }) {
  const code = takeCode();
  /** @type {(title: string, ...content: Child[]) => void} */
  const say = (title, ...content) => show(title, narrowPage(title, content));
  const toNotices = h("a", { class: "button", href: "/notices" }, "Open Notices");

  async function stop() {
    try {
      await request("POST", "/email/unsubscribe", { code });
    } catch (error) {
      if (!isRefusal(error, "invalid_credentials")) throw error;
      const words = "The mails were not stopped. You can turn them off under Notices.";
      return say("This link does not work", paragraph(words), toNotices);
    }
    await reloadAnyUser();
    say(
      "The mails have stopped",
      paragraph("Your games go on, and you can still sign in by email."),
      paragraph("If you change your mind, turn the mails on again under Notices."),
      toNotices,
    );
  }

  if (!code) return say(TITLE, paragraph(NO_CODE), toNotices);
  const effect = paragraph("You will get no more mails about turns, invitations or results.");
  say(TITLE, h("div", { class: "panel" }, form("Stop these mails", stop, effect)));
}
