// The view for a suspended user whose sign-in was refused: download or delete their data.

import { deleteAccount } from "../../client/account-changes.js";
import { currentUser, setSession } from "../../client/session.js";
import { whileSuspended } from "../../client/suspended.js";
import { narrowPage, paragraph } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { go } from "../../lib/navigation.js";
import { confirmed } from "../controls.js";
import { explain } from "../error-messages.js";
import { tell } from "../shell.js";
import { AFTER_DELETION, DELETED, downloadOwnData, ownDataPanel } from "./own-data.js";

const TITLE = t("sign-suspended");

/** @param {Api.Credentials} credentials */
async function remove(credentials) {
  const { username } = credentials;
  const loss = t("account-delete-suspended", { username });
  if (!(await confirmed(t("account-delete"), loss, AFTER_DELETION))) return;
  await whileSuspended(credentials, (token) => deleteAccount(credentials, token));
  // Drop the stored session only if it belongs to the deleted user.
  if (currentUser()?.username.toLowerCase() === username.toLowerCase()) setSession(null);
  tell(DELETED);
  go("/");
}

/** @type {(show: import("../../lib/navigation.js").Page["show"], credentials: Api.Credentials, refusal: unknown) => void} */
export const showSuspension = (show, credentials, refusal) =>
  show(
    TITLE,
    narrowPage(
      TITLE,
      paragraph(explain(refusal).words),
      paragraph(t("sign-suspended-help")),
      ownDataPanel(
        () => whileSuspended(credentials, downloadOwnData),
        () => remove(credentials),
      ),
    ),
  );
