// The controls that change the user's address: giving, replacing, confirming and removing it.

import { giveAddress, removeAddress, setEmailNotices } from "../../client/email.js";
import { canSignInByEmail } from "../../client/email-support.js";
import { currentUser } from "../../client/session.js";
import { h, paragraph } from "../../lib/dom.js";
import { asked, button, confirmed, field, form } from "../controls.js";
import { toast } from "../shell.js";
import { addressField } from "./fields.js";

const SEND = "Send me the link";
const WHAT_HAPPENS =
  "You will get a mail with a link to tap. Other players never see your address.";

/** @param {string} [known] The password, if the user has just typed it. */
const needsPassword = (known) => !currentUser()?.guest && known === undefined;

/** @param {string} [known] */
const passwordField = (known) =>
  needsPassword(known) &&
  field(
    "Your Sevens password",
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
    addressField("Your email address", WHAT_HAPPENS),
    passwordField(known),
  );

/** @type {(me: Api.Me, known?: string) => HTMLElement} */
export const changeButton = (me, known) =>
  button("Change address", () =>
    asked(
      SEND,
      (value) => giveTyped(value, known),
      canSignInByEmail(me) &&
        paragraph("Your present address will stop working at once, so type the new one with care."),
      addressField("New email address", WHAT_HAPPENS),
      passwordField(known),
    ),
  );

/** @type {(address: string, onSent: () => void, known?: string) => HTMLElement} */
export function resendButton(address, onSent, known) {
  const label = "Send it again";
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
  button("Remove address", async () => {
    const isOnlyWayBack = me.guest && !me.has_recovery_code && canSignInByEmail(me);
    const isSure = await confirmed(
      "Remove address",
      `${me.email} will get no notices, and you will not be able to sign in with it.`,
      isOnlyWayBack &&
        "You are a guest with no recovery code, so you could lose your games if you lose this device.",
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
    element: h("div", { class: "checks" }, h("label", {}, input, "Notices by email")),
    draw,
  };
}
