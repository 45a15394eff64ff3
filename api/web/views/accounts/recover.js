// Signing in with a recovery code.

import { hasWayBack, loadMe, recover } from "../../client/account.js";
import { checkForEmail } from "../../client/email-support.js";
import { isRefusal } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { h, narrowPage, quiet } from "../../lib/dom.js";
import { sentences } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { detour, go, returnPath } from "../../lib/navigation.js";
import { guestWarnings } from "../../ui/accounts/farewell.js";
import { keepTokensField, TOKENS_ENDED } from "../../ui/accounts/keep-tokens.js";
import { confirmed, field, form } from "../../ui/controls.js";
import { addressWarning } from "../../ui/email/intruder.js";
import { FieldMistake, PASSWORD_HINT } from "../../ui/error-messages.js";
import { tell, toast } from "../../ui/shell.js";

const TITLE = t("sign-use-code");

/** @param {unknown} error @param {string} password */
function inPlainWords(error, password) {
  if (isRefusal(error, "invalid_credentials")) {
    return new FieldMistake("code", t("sign-code-wrong"));
  }
  const isLongEnough = [...password].length >= 8;
  return isRefusal(error, "invalid_field") && isLongEnough
    ? new FieldMistake("new_password", t("sign-code-of-guest"))
    : error;
}

/** @type {(value: (name: string) => string, data: FormData) => Promise<void>} */
async function submit(value, data) {
  const me = currentUser() && (await loadMe().catch(() => currentUser()));
  const lost = me?.guest ? guestWarnings(me, await hasWayBack(me)) : [];
  if (lost.length && !(await confirmed(t("sign-in-anyway"), ...lost))) return;
  const password = value("new_password");
  const keep_tokens = data.has("keep_tokens");
  const change = password ? { new_password: password, keep_tokens } : {};
  await recover({ code: value("code"), ...change }).catch((error) =>
    Promise.reject(inPlainWords(error, password)),
  );
  const user = currentUser();
  const welcome = t("sign-in-as", {
    name: (user?.guest ? user.display_name : user?.username) ?? "",
  });
  toast(password && !keep_tokens ? `${welcome} ${TOKENS_ENDED}` : welcome);
  const warning = password && addressWarning();
  if (warning) tell(warning);
  go(returnPath() ?? "/games", { replace: true });
}

/** @param {import("../../lib/navigation.js").Page} page */
export default async function recoverView({ show }) {
  const hasEmail = await checkForEmail();
  const code = h("input", {
    name: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    "data-secret": true,
  });
  const password = h("input", {
    name: "new_password",
    type: "password",
    maxlength: 256,
    autocomplete: "new-password",
  });
  show(
    TITLE,
    narrowPage(
      TITLE,
      h(
        "div",
        { class: "panel" },
        form(
          t("sign-in-action"),
          submit,
          field(t("account-code"), code),
          field(
            t("account-new-password"),
            password,
            sentences(PASSWORD_HINT, t("sign-others-out"), t("sign-guest-empty")),
          ),
          keepTokensField(),
        ),
      ),
      hasEmail && h("a", { class: "button", href: detour("/email-link") }, t("sign-link-instead")),
      quiet(t("sign-lost-phone")),
    ),
  );
}
