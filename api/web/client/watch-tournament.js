// Polls a tournament, and refreshes at once when it seats the user.

import { every } from "../lib/timing.js";
import { onMyGames } from "./my-games.js";

/**
 * Polling is needed because the stream of the user's games omits some changes to a tournament, and
 * is closed while the tab shows a table.
 * @type {(id: string, milliseconds: number, signal: AbortSignal, refresh: () => unknown) => Promise<void>}
 */
export function watchTournament(id, milliseconds, signal, refresh) {
  /** @type {Map<string, string>} */
  const statuses = new Map();
  onMyGames((game) => {
    if (game?.tournament_id !== id || statuses.get(game.id) === game.status) return;
    statuses.set(game.id, game.status);
    // An error is ignored, because the next poll will repeat a lasting one.
    if (!document.hidden) Promise.resolve(refresh()).catch(() => {});
  }, signal);
  return every(milliseconds, signal, refresh);
}
