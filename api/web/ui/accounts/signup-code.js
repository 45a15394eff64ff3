// Asks a newcomer for a private server's sign-up code.

import { isRefusal } from "../../client/request.js";
import { inviteCode } from "../../client/signup.js";
import { h, paragraph } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { asked, field, plainText } from "../controls.js";

/** @type {import("../../client/signup.js").CodePrompt} */
export async function askForCode(send) {
  /**
   * Tries the code in ASCII, then as typed, as the real code may have full-width characters.
   * @param {string} typed
   */
  function sendEither(typed) {
    const plain = plainText(typed);
    return send(inviteCode(plain) ?? plain).catch((error) =>
      plain !== typed && isRefusal(error, "signup_closed") ? send(typed) : Promise.reject(error),
    );
  }
  /**
   * Throws only for a wrong code. Other errors are returned, for the form behind the dialog.
   * @param {string} typed
   */
  const tryCode = (typed) =>
    sendEither(typed.trim()).catch((error) => {
      if (isRefusal(error, "signup_closed")) throw error;
      return /** @type {Error} */ (error);
    });
  const input = h("input", {
    name: "signup_code",
    required: true,
    autocomplete: "off",
    autocapitalize: "none",
    "data-secret": true,
  });
  const outcome = await asked(
    t("form-go-on"),
    (value) => tryCode(value("signup_code")),
    paragraph(t("sign-private")),
    field(t("sign-code-label"), input),
  );
  if (outcome instanceof Error) throw outcome;
  return outcome;
}
