// The form that asks for a sign-in link.

import { askForLink } from "../../client/email.js";
import { currentUser } from "../../client/session.js";
import { bringIntoSight, fill, h, paragraph, small } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { go } from "../../lib/navigation.js";
import { form } from "../controls.js";
import { addressField, IF_NO_MAIL } from "./fields.js";

/** The server does not reveal whether `address` has an account. @param {string} address */
const sentWords = (address) => [
  paragraph(h("b", {}, t("email-look"))),
  paragraph(t("email-link-sent", { email: address })),
  small(IF_NO_MAIL),
];

/**
 * Goes to `path` if the user signs in from another tab. Signing in aborts `signal`.
 * @type {(signal: AbortSignal, path: string) => void}
 */
function goOnWhenSignedIn(signal, path) {
  const [id, here] = [currentUser()?.id, location.pathname];
  signal.addEventListener("abort", () => {
    const user = currentUser();
    if (user && user.id !== id && location.pathname === here)
      queueMicrotask(() => go(path, { replace: true }));
  });
}

/**
 * @param {AbortSignal} signal
 * @param {string} [destination] The page to return to after signing in.
 */
export function linkRequest(signal, destination) {
  const outcome = h("div", { class: "stack", role: "status" });
  /** @param {(name: string) => string} value */
  async function send(value) {
    fill(outcome);
    await askForLink(value("email"), destination);
    fill(outcome, sentWords(value("email")));
    bringIntoSight(outcome);
  }
  goOnWhenSignedIn(signal, destination ?? "/games");
  return h(
    "div",
    { class: "panel" },
    form(t("email-me-link"), send, addressField(t("email-address"))),
    outcome,
  );
}
