// Opening and joining tables. A visitor with no account becomes a guest first.

import { canSignInByEmail } from "./email-support.js";
import { randomHex, request } from "./request.js";
import { currentUser, setSession, setUser } from "./session.js";
import { createUser } from "./signup.js";

/** Whether the visitor has yet to choose a name. */
export function isNameless() {
  const user = currentUser();
  return !user || (user.guest && user.display_name === user.username);
}

/** @param {string} [name] */
export async function ensureUser(name) {
  const body = name ? { display_name: name } : {};
  if (!currentUser()) setSession(await createUser("/guests", body));
  else if (name) setUser(await request("PATCH", "/me", body));
}

/**
 * Sends a POST as the current user, or as a new guest. `key` is its `Idempotency-Key`.
 * @type {<T>(path: string, body: object, name?: string, key?: string) => Promise<T>}
 */
export async function sit(path, body, name, key) {
  await ensureUser(name);
  const user = currentUser();
  try {
    return await request("POST", path, body, { key });
  } catch (error) {
    // Retry as a new guest only if the ended session was a guest's with no recovery code or address.
    if (currentUser() || !user?.guest || user.has_recovery_code || canSignInByEmail(user))
      throw error;
    await ensureUser(name);
    return request("POST", path, body, { key });
  }
}

/** @type {(settings: Api.NewGame, name?: string) => Promise<Api.Game>} */
export const openTable = (settings, name) => sit("/games", settings, name);

/**
 * Repeating the request returns the table where the user is already waiting.
 * @type {(settings: Api.QuickMatch, name?: string) => Promise<Api.Game>}
 */
export const quickMatch = (settings, name) =>
  sit("/games/quick", { ...settings, reuse_seat: true, entropy: randomHex() }, name);

/**
 * @type {(table: string, name?: string) => Promise<Api.Game>}
 * `table` is `/games/ID` or `/invites/CODE`.
 */
export const join = (table, name) => sit(`${table}/join`, { entropy: randomHex() }, name);

/** @type {(game: Api.Game, reopen: boolean) => Promise<Api.Game>} */
export const rematch = (game, reopen) =>
  request("POST", `/games/${game.id}/rematch`, { reopen, entropy: randomHex() });
