// What the offers at a table hold. Most games make no offer, so this loads only when one does.

import { checkForEmail } from "../../client/email-support.js";
import { pushObstacle } from "../../client/push.js";
import { h, paragraph } from "../../lib/dom.js";
import { detour } from "../../lib/navigation.js";
import { recoveryCodeForm } from "../accounts/recovery-code.js";
import { createPushSwitch } from "./push-switch.js";

/** @param {string} label */
const emailChoice = async (label) =>
  (await checkForEmail()) && (await import("../email/offer.js")).emailChoice(label);

export async function notices() {
  const email = await emailChoice("Tell me by email");
  // With email on offer, the reason why push cannot work here would only be in the way.
  const hasPush = !pushObstacle();
  const chat = h("a", { href: detour("/notices") }, "See other ways to be told");
  if (email) return [email, hasPush && createPushSwitch(() => {}).element, paragraph(chat)];
  return [
    createPushSwitch(() => {}).element,
    paragraph(
      hasPush ? "You can also " : "You can ",
      h("a", { href: detour("/notices") }, "get them in a chat"),
      ": ntfy, Slack or Discord.",
    ),
  ];
}

export async function wayBack() {
  const email = await emailChoice("Use my email address");
  return [email, recoveryCodeForm()];
}
