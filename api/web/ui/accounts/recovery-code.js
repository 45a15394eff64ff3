// Making a recovery code, wherever one is offered.

import { createRecoveryCode, loadMe } from "../../client/account.js";
import { currentUser } from "../../client/session.js";
import { fill, h, paragraph, stack } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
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
      !(await confirmed(t("account-code-confirm"), t("account-code-warning")))
    )
      return;
    const code = await createRecoveryCode(isGuest ? undefined : (password ?? value("password")));
    fill(
      element,
      h(
        "div",
        { class: "secret", role: "status" },
        copyable(t("account-code-yours"), code, { isWhole: true }),
      ),
      paragraph(t("account-code-keep")),
    );
    element.querySelector("textarea")?.focus();
  }

  const use = t(hasCode ? "account-code-held" : "account-code-use", {
    who: isGuest ? "guest" : "user",
  });
  const passwordField = field(
    t("account-your-password"),
    h("input", {
      name: "password",
      type: "password",
      required: true,
      autocomplete: "current-password",
    }),
  );
  fill(
    element,
    paragraph(use),
    form(
      hasCode ? t("account-code-replace") : t("account-code-make"),
      create,
      !isGuest && password === undefined && passwordField,
    ),
  );
  return element;
}
