// Signing in with a recovery code.

import { hasWayBack, loadMe, recover } from "../../client/account.js";
import { checkForEmail } from "../../client/email-support.js";
import { isRefusal } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { h, narrowPage, quiet } from "../../lib/dom.js";
import { detour, go, returnPath } from "../../lib/navigation.js";
import { guestWarnings } from "../../ui/accounts/farewell.js";
import { keepTokensField, TOKENS_ENDED } from "../../ui/accounts/keep-tokens.js";
import { confirmed, field, form } from "../../ui/controls.js";
import { addressWarning } from "../../ui/email/intruder.js";
import { FieldMistake, PASSWORD_HINT } from "../../ui/error-messages.js";
import { tell, toast } from "../../ui/shell.js";

const TITLE = "Use a recovery code";

/** @param {unknown} error @param {string} password */
function inPlainWords(error, password) {
  if (isRefusal(error, "invalid_credentials")) {
    const words =
      "That code does not work. A newer code, or a change of password, ends an old one.";
    return new FieldMistake("code", words);
  }
  const isLongEnough = [...password].length >= 8;
  return isRefusal(error, "invalid_field") && isLongEnough
    ? new FieldMistake("new_password", "That code is a guest’s, so leave the password empty.")
    : error;
}

/** @type {(value: (name: string) => string, data: FormData) => Promise<void>} */
async function submit(value, data) {
  const me = currentUser() && (await loadMe().catch(() => currentUser()));
  const lost = me?.guest ? guestWarnings(me, await hasWayBack(me)) : [];
  if (lost.length && !(await confirmed("Sign in anyway", ...lost))) return;
  const password = value("new_password");
  const keep_tokens = data.has("keep_tokens");
  const change = password ? { new_password: password, keep_tokens } : {};
  await recover({ code: value("code"), ...change }).catch((error) =>
    Promise.reject(inPlainWords(error, password)),
  );
  const user = currentUser();
  const ended = password && !keep_tokens ? ` ${TOKENS_ENDED}` : "";
  toast(`You are signed in as ${user?.guest ? user.display_name : user?.username}.${ended}`);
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
          "Sign in",
          submit,
          field("Recovery code", code),
          field(
            "New password",
            password,
            `${PASSWORD_HINT} It signs your other devices out. A guest leaves this empty.`,
          ),
          keepTokensField(),
        ),
      ),
      hasEmail &&
        h("a", { class: "button", href: detour("/email-link") }, "Email me a link instead"),
      quiet(
        "If you have lost a phone, sign it out afterwards under Account. Without a code, whoever runs this server can reset your password for you.",
      ),
    ),
  );
}
