// The contents of a table's offers. Most games make no offer, so this file loads on demand.

import { checkForEmail } from "../../client/email-support.js";
import { pushObstacle } from "../../client/push.js";
import { h, paragraph } from "../../lib/dom.js";
import { rich, t } from "../../lib/messages.js";
import { detour } from "../../lib/navigation.js";
import { recoveryCodeForm } from "../accounts/recovery-code.js";
import { createPushSwitch } from "./push-switch.js";

/** @param {string} label */
const emailChoice = async (label) =>
  (await checkForEmail()) && (await import("../email/offer.js")).emailChoice(label);

export async function notices() {
  const email = await emailChoice(t("alerts-email-me"));
  // If email is offered, an unusable push switch is left out, not explained.
  const hasPush = !pushObstacle();
  const chat = h("a", { href: detour("/notices") }, t("alerts-other-ways"));
  if (email) return [email, hasPush && createPushSwitch(() => {}).element, paragraph(chat)];
  return [
    createPushSwitch(() => {}).element,
    paragraph(
      rich(hasPush ? "alerts-chat-too" : "alerts-chat-only", {
        link: h("a", { href: detour("/notices") }, t("alerts-chat-link")),
      }),
    ),
  ];
}

export async function wayBack() {
  const email = await emailChoice(t("alerts-use-email"));
  return [email, recoveryCodeForm()];
}
