// The controls that change the user's address: giving, replacing, confirming and removing it.

import { giveAddress, removeAddress, setEmailNotices } from "../../client/email.js";
import { canSignInByEmail } from "../../client/email-support.js";
import { currentUser } from "../../client/session.js";
import { h, paragraph } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { asked, button, confirmed, field, form } from "../controls.js";
import { toast } from "../shell.js";
import { addressField } from "./fields.js";

const SEND = t("email-send-link");
const WHAT_HAPPENS = t("email-what-happens");

/** @param {string} [known] The password, if the user has just typed it. */
const needsPassword = (known) => !currentUser()?.guest && known === undefined;

/** @param {string} [known] */
const passwordField = (known) =>
  needsPassword(known) &&
  field(
    t("email-password"),
    h("input", {
      name: "password",
      type: "password",
      required: true,
      autocomplete: "current-password",
    }),
  );

/** @type {(value: (name: string) => string, known?: string) => Promise<void>} */
const giveTyped = (value, known) => giveAddress(value("email"), value("password") || known);

/** @param {string} [known] */
export const addressForm = (known) =>
  form(
    SEND,
    (value) => giveTyped(value, known),
    addressField(t("email-address"), WHAT_HAPPENS),
    passwordField(known),
  );

/** @type {(me: Api.Me, known?: string) => HTMLElement} */
export const changeButton = (me, known) =>
  button(t("email-change"), () =>
    asked(
      SEND,
      (value) => giveTyped(value, known),
      canSignInByEmail(me) && paragraph(t("email-change-warning")),
      addressField(t("email-new-address"), WHAT_HAPPENS),
      passwordField(known),
    ),
  );

/** @type {(address: string, onSent: () => void, known?: string) => HTMLElement} */
export function resendButton(address, onSent, known) {
  const label = t("email-resend");
  /** @param {string} [password] */
  const send = (password) => giveAddress(address, password).then(onSent);
  return button(label, () =>
    needsPassword(known)
      ? asked(label, (value) => send(value("password")), passwordField())
      : send(known),
  );
}

/** @param {Api.Me} me */
export const removeButton = (me) =>
  button(t("email-remove"), async () => {
    const isOnlyWayBack = me.guest && !me.has_recovery_code && canSignInByEmail(me);
    const isSure = await confirmed(
      t("email-remove"),
      t("email-remove-warning", { email: me.email ?? "" }),
      isOnlyWayBack && t("email-remove-guest"),
    );
    if (isSure) await removeAddress();
  });

export function createNoticesSwitch() {
  const input = h("input", { type: "checkbox", role: "switch" });
  let isBusy = false;

  input.addEventListener("click", async (event) => {
    if (isBusy) return event.preventDefault();
    isBusy = true;
    await setEmailNotices(input.checked).catch(toast);
    isBusy = false;
    draw();
  });

  function draw() {
    if (!isBusy) input.checked = Boolean(currentUser()?.email_notices);
  }

  return {
    element: h("div", { class: "checks" }, h("label", {}, input, t("email-notices"))),
    draw,
  };
}
