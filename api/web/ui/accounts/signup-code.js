// Asks a newcomer to a private server for its code.

import { isRefusal } from "../../client/request.js";
import { inviteCode } from "../../client/signup.js";
import { h, paragraph } from "../../lib/dom.js";
import { asked, field } from "../controls.js";

/** @type {import("../../client/signup.js").CodePrompt} */
export async function askForCode(send) {
  /**
   * Throws only for a wrong code. Other errors are returned, for the form behind the dialog.
   * @param {string} typed
   */
  const tryCode = (typed) =>
    send(inviteCode(typed) ?? typed.trim()).catch((error) => {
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
    "Go on",
    (value) => tryCode(value("signup_code")),
    paragraph("This server is private. Type its code, or paste an invite link from a friend."),
    field("Sign-up code or invite link", input),
  );
  if (outcome instanceof Error) throw outcome;
  return outcome;
}
