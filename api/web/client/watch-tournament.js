// Polls a tournament, and refreshes at once when it seats the user.

import { every } from "../lib/timing.js";
import { onMyGames } from "./my-games.js";

/**
 * Polling covers changes that the stream of the user's games does not report, and times when a
 * table has taken over the tab's one stream.
 * @type {(id: string, milliseconds: number, signal: AbortSignal, refresh: () => unknown) => Promise<void>}
 */
export function watchTournament(id, milliseconds, signal, refresh) {
  /** @type {Map<string, string>} */
  const statuses = new Map();
  onMyGames((game) => {
    if (game?.tournament_id !== id || statuses.get(game.id) === game.status) return;
    statuses.set(game.id, game.status);
    // An error is ignored here: if it persists, the next poll meets it too.
    if (!document.hidden) Promise.resolve(refresh()).catch(() => {});
  }, signal);
  return every(milliseconds, signal, refresh);
}
