// Remembers how far this browser has watched each game.

import { currentUser } from "../client/session.js";
import { load, save } from "../lib/storage.js";

const GAMES_REMEMBERED = 200;
const KEY = "sevens.seen";

/** @returns {[string, number][]} */
const entries = () => load(KEY) ?? [];

/** @param {Api.Game} game */
const keyOf = (game) => `${currentUser()?.id}/${game.id}`;

/** @param {Api.Game} game */
export const lastSeen = (game) => new Map(entries()).get(keyOf(game));

/** @param {Api.Game} game */
export function markSeen(game) {
  if (game.version <= (lastSeen(game) ?? 0)) return;
  const others = entries().filter(([key]) => key !== keyOf(game));
  save(KEY, [[keyOf(game), game.version], ...others].slice(0, GAMES_REMEMBERED));
}
