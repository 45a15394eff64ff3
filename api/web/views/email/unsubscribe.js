// The page of a mail's unsubscribe link. It waits for a tap, as mail scanners open links.

import { reloadAnyUser } from "../../client/email.js";
import { isRefusal, request } from "../../client/request.js";
import { h, narrowPage, paragraph } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { form } from "../../ui/controls.js";
import { NO_CODE, takeCode } from "../../ui/email/link-code.js";

const TITLE = t("email-stop-title");

/** @param {import("../../lib/navigation.js").Page} page */
export default function unsubscribeView({ show }) {
  const code = takeCode();
  /** @type {(title: string, ...content: Child[]) => void} */
  const say = (title, ...content) => show(title, narrowPage(title, content));
  const toNotices = h("a", { class: "button", href: "/notices" }, t("email-to-notices"));

  async function stop() {
    try {
      await request("POST", "/email/unsubscribe", { code });
    } catch (error) {
      if (!isRefusal(error, "invalid_credentials")) throw error;
      const words = t("email-stop-failed");
      return say(t("email-stop-dead"), paragraph(words), toNotices);
    }
    await reloadAnyUser();
    say(
      t("email-stopped"),
      paragraph(t("email-stopped-games")),
      paragraph(t("email-stopped-undo")),
      toNotices,
    );
  }

  if (!code) return say(TITLE, paragraph(NO_CODE), toNotices);
  const effect = paragraph(t("email-stop-effect"));
  say(TITLE, h("div", { class: "panel" }, form(t("email-stop"), stop, effect)));
}
