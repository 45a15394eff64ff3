// The signed-in user. Tokens are read from storage at every use and never cached: if one tab reused
// a refresh token that another had already rotated, the server would end the session for both.

import { load, save } from "../lib/storage.js";

const KEY = "sevens.session";
/** Stored lists that may name private games and tournaments. A change of user clears them. */
const PRIVATE_KEYS = ["sevens.followed", "sevens.former", "sevens.tournaments"];

/** @type {Set<(unasked: boolean) => void>} */
const listeners = new Set();

/** @returns {Api.Session | null} */
export const currentSession = () => load(KEY);

export const currentUser = () => currentSession()?.user ?? null;

/** The stored access token, if it has run out by this device's clock. */
export function expiredToken() {
  const token = currentSession()?.access_token ?? "";
  try {
    const claims = token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/");
    return JSON.parse(atob(claims)).exp * 1000 < Date.now() ? token : null;
  } catch {
    return null;
  }
}

let knownId = currentUser()?.id;

/**
 * Listens for a change of user or name. `unasked` is true if the user changed and this tab did not
 * cause it.
 * @param {(unasked: boolean) => void} listener
 * @returns A function that stops the listening.
 */
export function onUserChange(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {boolean} unasked */
function announce(unasked) {
  const isAnother = knownId !== currentUser()?.id;
  knownId = currentUser()?.id;
  for (const listener of listeners) listener(unasked && isAnother);
}

/** @param {Api.Session | null} session */
export function setSession(session, { unasked = false } = {}) {
  if (session?.user.id !== currentUser()?.id) for (const key of PRIVATE_KEYS) save(key, null);
  save(KEY, session);
  announce(unasked);
}

/** @param {Api.Me} user */
export function setUser(user) {
  const session = currentSession();
  if (session?.user.id === user.id) setSession({ ...session, user });
}

addEventListener("storage", ({ key }) => (key === KEY || key === null) && announce(true));
