// Making a recovery code, wherever one is offered.

import { createRecoveryCode, loadMe } from "../../client/account.js";
import { currentUser } from "../../client/session.js";
import { fill, h, paragraph, stack } from "../../lib/dom.js";
import { confirmed, copyable, field, form } from "../controls.js";

/** @param {string} [password] If omitted, the form asks for the password. */
export function recoveryCodeForm(password) {
  const element = stack();
  const [isGuest, hasCode] = [currentUser()?.guest, currentUser()?.has_recovery_code];

  /** @param {(name: string) => string} value */
  async function create(value) {
    // A recovery code may have been made in another tab since this form was drawn.
    const { has_recovery_code } = await loadMe();
    if (
      has_recovery_code &&
      !(await confirmed("Replace it", "Your present code will stop working."))
    )
      return;
    const code = await createRecoveryCode(isGuest ? undefined : (password ?? value("password")));
    fill(
      element,
      h(
        "div",
        { class: "secret", role: "status" },
        copyable("Your recovery code", code, { isWhole: true }),
      ),
      paragraph(
        "It is shown only now, and is used on the sign-in page. Keep it somewhere other than this device, and show it to nobody: whoever has it can sign in as you.",
      ),
    );
    element.querySelector("textarea")?.focus();
  }

  const use = isGuest
    ? "lets you reach your games and chips from another device, or if this one is lost"
    : "lets you back in if you forget your password";
  const passwordField = field(
    "Your password",
    h("input", {
      name: "password",
      type: "password",
      required: true,
      autocomplete: "current-password",
    }),
  );
  fill(
    element,
    paragraph(`${hasCode ? "You have a recovery code. It" : "A recovery code"} ${use}.`),
    form(
      hasCode ? "Replace the code" : "Make a recovery code",
      create,
      !isGuest && password === undefined && passwordField,
    ),
  );
  return element;
}
