// Ways to sit down. Each makes a guest of someone who has no account yet.

import { randomHex } from "../lib/random.js";
import { Refusal, request } from "./request.js";
import { currentUser, setSession, setUser } from "./session.js";

/** Whether the others at a table would see only a generated name. */
export function isNameless() {
  const user = currentUser();
  return !user || (user.guest && user.display_name === user.username);
}

/** @param {string} [name] */
export async function ensureUser(name) {
  const body = name ? { display_name: name } : {};
  if (!currentUser()) setSession(await request("POST", "/guests", body));
  else if (name) setUser(await request("PATCH", "/me", body));
}

/** @type {(path: string, body: object, name?: string) => Promise<Api.Game>} */
async function sit(path, body, name) {
  await ensureUser(name);
  try {
    return await request("POST", path, body);
  } catch (error) {
    // The stored session turned out to have ended, which should not stand between anyone and a game.
    if (currentUser()) throw error;
    await ensureUser(name);
    return request("POST", path, body);
  }
}

/** @type {(settings: Api.NewGame, name?: string) => Promise<Api.Game>} */
export const openTable = (settings, name) => sit("/games", settings, name);

/** Someone who is out of chips plays for none. */
export const playBots = () =>
  openTable({ bots: 3, bot_level: "normal" }).catch((error) => {
    if (!(error instanceof Refusal && error.code === "insufficient_chips")) throw error;
    return openTable({ bots: 3, bot_level: "normal", stake: 0 });
  });

/** @type {(settings: Api.QuickMatch, name?: string) => Promise<Api.Game>} */
export const quickMatch = (settings, name) =>
  sit("/games/quick", { ...settings, entropy: randomHex() }, name);

/**
 * @type {(table: string, name?: string) => Promise<Api.Game>}
 * `table` is `/games/ID` or `/invites/CODE`.
 */
export const join = (table, name) => sit(`${table}/join`, { entropy: randomHex() }, name);

/** @param {Api.Game} game */
export const rematch = (game) => sit(`/games/${game.id}/rematch`, { entropy: randomHex() });
