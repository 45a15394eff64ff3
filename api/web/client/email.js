// Changing the user's email address, and asking for a link to sign in by.

import { load, save } from "../lib/storage.js";
import { loadMe } from "./account.js";
import { request } from "./request.js";
import { currentUser, setUser } from "./session.js";

/** Holds the page to return to after signing in by a mailed link, which has no `?next=`. */
const DESTINATION = "sevens.link-destination";
/** The server may take an hour to send a link, which then works for 15 minutes. */
const DESTINATION_LIFETIME = 2 * 3600_000;

/** `password` is omitted for a guest, who has none. @type {(email: string, password?: string) => Promise<void>} */
export async function giveAddress(email, password) {
  await request("PUT", "/me/email", { email, password });
  await loadMe();
}

export async function removeAddress() {
  await request("DELETE", "/me/email");
  await loadMe();
}

/** @param {boolean} email_notices */
export async function setEmailNotices(email_notices) {
  setUser(await request("PATCH", "/me", { email_notices }));
}

/** Refetches the signed-in user, if any, whose account a mailed link may have changed. */
export const reloadAnyUser = async () => currentUser() && loadMe().catch(() => null);

/** @type {(email: string, path?: string) => Promise<void>} */
export async function askForLink(email, path) {
  await request("POST", "/sessions/email", { email });
  save(DESTINATION, path ? { path, until: Date.now() + DESTINATION_LIFETIME } : null);
}

/** The page to return to after signing in by a mailed link. @returns {string | undefined} */
export function linkDestination() {
  const stored = load(DESTINATION);
  return stored?.until > Date.now() ? stored.path : undefined;
}

export const forgetLinkDestination = () => save(DESTINATION, null);
