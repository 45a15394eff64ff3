// Keeps up with a tournament, and hears at once when it seats the user.

import { every } from "../lib/timing.js";
import { onMyGames } from "./my-games.js";

/**
 * The timer is for all that the stream of the user's games does not tell, and for when a table has
 * borrowed that stream.
 * @type {(id: string, milliseconds: number, signal: AbortSignal, refresh: () => unknown) => Promise<void>}
 */
export function watchTournament(id, milliseconds, signal, refresh) {
  /** @type {Map<string, string>} */
  const statuses = new Map();
  onMyGames((game) => {
    if (game?.tournament_id !== id || statuses.get(game.id) === game.status) return;
    statuses.set(game.id, game.status);
    // A failure that lasts is met again by the timer.
    if (!document.hidden) Promise.resolve(refresh()).catch(() => {});
  }, signal);
  return every(milliseconds, signal, refresh);
}
