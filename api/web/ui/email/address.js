// The status of the user's email address, and its controls.

import { loadMe } from "../../client/account.js";
import { currentUser, onUserChange } from "../../client/session.js";
import { actions, fill, h, paragraph, redraw, small, stack } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { every } from "../../lib/timing.js";
import {
  addressForm,
  changeButton,
  createNoticesSwitch,
  removeButton,
  resendButton,
} from "./address-actions.js";
import { IF_NO_MAIL } from "./fields.js";

/** @typedef {"none" | "waiting" | "confirmed" | "refused"} Stage */

/** @type {(me: Api.Me) => Stage} */
function stageOf({ email, email_confirmed, email_refused }) {
  if (!email) return "none";
  if (email_refused) return "refused";
  return email_confirmed ? "confirmed" : "waiting";
}

/** @type {(words: string, style?: string) => HTMLElement} */
const headline = (words, style) => paragraph(h("b", { class: style }, words));

/** @type {Record<Stage, (me: Api.Me) => Child>} */
const WORDS = {
  none: ({ guest }) => paragraph(guest ? t("email-why-guest") : t("email-why-user")),
  waiting: ({ email }) => [
    headline(t("email-waiting", { email: email ?? "" })),
    paragraph(t("email-open-mail")),
    small(IF_NO_MAIL),
  ],
  confirmed: ({ email }) => [
    headline(t("email-confirmed", { email: email ?? "" })),
    paragraph(t("email-other-device")),
  ],
  refused: ({ email }) => [
    headline(t("email-refused", { email: email ?? "" }), "loss"),
    paragraph(t("email-refused-help")),
  ],
};

/**
 * @param {AbortSignal} signal
 * @param {string} [password] If omitted, the controls ask for the password when they need it.
 */
export function addressControls(signal, password) {
  const status = h("div", { class: "stack", role: "status", tabindex: -1 });
  const [controls, outcome] = [stack(), h("div", { class: "stack", role: "status" })];
  const notices = createNoticesSwitch();
  const id = currentUser()?.id;
  const onSent = () => fill(outcome, paragraph(t("email-resent")));

  /** @type {(me: Api.Me, stage: Stage) => Child} */
  const controlsFor = (me, stage) =>
    me.email
      ? [
          stage === "confirmed" && notices.element,
          actions(
            stage !== "confirmed" && resendButton(me.email, onSent, password),
            changeButton(me, password),
            removeButton(me),
          ),
        ]
      : addressForm(password);

  function draw() {
    const me = currentUser();
    if (!me || me.id !== id) return;
    const stage = stageOf(me);
    const hadFocus = controls.contains(document.activeElement);
    redraw(status, [stage, me.email, me.guest], () => {
      fill(outcome);
      return WORDS[stage](me);
    });
    redraw(controls, [stage, me.email, me.guest, me.has_recovery_code], () =>
      controlsFor(me, stage),
    );
    notices.draw();
    // If the redraw removed the focused control, focus the status, which gives the next step.
    if (hadFocus && !controls.contains(document.activeElement)) status.focus();
  }

  draw();
  signal.addEventListener("abort", onUserChange(draw));
  // Poll, as the address may be confirmed on another device, or its mail may be refused later.
  every(10_000, signal, async () => {
    const me = currentUser();
    if (me?.email && stageOf(me) !== "confirmed") await loadMe(signal).catch(() => {});
  });
  return stack(status, controls, outcome);
}
