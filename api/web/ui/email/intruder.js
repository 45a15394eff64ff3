// A new password keeps the account's address, which anyone who knew the old password could have set.

import { sendsEmail } from "../../client/email-support.js";
import { currentUser } from "../../client/session.js";
import { t } from "../../lib/messages.js";

/** Names the address, so that its owner can spot an intruder's. False if there is no address. */
export function addressWarning() {
  const email = currentUser()?.email;
  return sendsEmail() && Boolean(email) && t("email-intruder", { email: email ?? "" });
}
