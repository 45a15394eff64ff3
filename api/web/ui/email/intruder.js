// Warns that changing a password keeps the email address, which an intruder may have set.

import { sendsEmail } from "../../client/email-support.js";
import { currentUser } from "../../client/session.js";
import { t } from "../../lib/messages.js";

/** Shows the account's email address for the user to check. False if there is none. */
export function addressWarning() {
  const email = currentUser()?.email;
  return sendsEmail() && Boolean(email) && t("email-intruder", { email: email ?? "" });
}
