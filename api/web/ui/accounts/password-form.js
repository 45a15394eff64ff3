// Changing the password.

import { changePassword } from "../../client/account-changes.js";
import { currentUser } from "../../client/session.js";
import { bringIntoSight, fill, h, paragraph } from "../../lib/dom.js";
import { sentences } from "../../lib/format.js";
import { rich, t } from "../../lib/messages.js";
import { field, form } from "../controls.js";
import { addressWarning } from "../email/intruder.js";
import { PASSWORD_HINT } from "../error-messages.js";
import { keepTokensField, TOKENS_ENDED } from "./keep-tokens.js";

/** @type {(name: string, autocomplete: string) => HTMLElement} */
const passwordInput = (name, autocomplete) =>
  h("input", { name, type: "password", required: true, autocomplete });

/** @param {boolean} hasKeptTokens */
function aftermath(hasKeptTokens) {
  const link = h("a", { href: "/notices" }, t("account-notices-again"));
  return [
    paragraph(t(currentUser()?.has_recovery_code ? "account-changed-code" : "account-changed")),
    !hasKeptTokens && paragraph(TOKENS_ENDED, " ", rich("account-notices-link", { link })),
  ];
}

/** @param {() => unknown} onChange */
export function passwordForm(onChange) {
  const outcome = h("div", { class: "stack", role: "status" });
  const element = form(
    t("account-change-password"),
    async (value, data) => {
      const keepsTokens = data.has("keep_tokens");
      fill(outcome);
      await changePassword(value("current_password"), value("new_password"), keepsTokens);
      element.reset();
      fill(outcome, aftermath(keepsTokens));
      bringIntoSight(outcome);
      // Reload the user before showing their email address, which may have just changed.
      await onChange();
      const warning = addressWarning();
      if (warning) outcome.append(paragraph(h("b", {}, warning)));
      bringIntoSight(outcome);
    },
    field(t("account-old-password"), passwordInput("current_password", "current-password")),
    field(
      t("account-new-password"),
      passwordInput("new_password", "new-password"),
      sentences(PASSWORD_HINT, t("account-password-hint")),
    ),
    keepTokensField(),
  );
  return [element, outcome];
}
