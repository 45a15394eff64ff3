// Polls a tournament, and refreshes at once when it seats the user.

import { every } from "../lib/timing.js";
import { onMyGames } from "./my-games.js";
import { secondsUntil } from "./request.js";

const LONGEST_WAIT = 5 * 60_000;

/**
 * Decides how long to wait between polls. A league's page may stay open for days, so its wait is a
 * tenth of the time since the league last changed, and ends when the next game is due.
 * @param {number} shortest In milliseconds. Any other tournament is always polled this often.
 */
export function createPace(shortest) {
  /** @type {Api.Tournament | undefined} */
  let latest;
  let changedAt = Date.now();

  /** @param {Api.Tournament} tournament */
  function note(tournament) {
    if (JSON.stringify(tournament) !== JSON.stringify(latest)) changedAt = Date.now();
    latest = tournament;
  }

  function wait() {
    if (!latest?.schedule) return shortest;
    const untilGame = latest.next_stage_at ? 1000 * secondsUntil(latest.next_stage_at) : Infinity;
    return Math.max(shortest, Math.min((Date.now() - changedAt) / 10, untilGame, LONGEST_WAIT));
  }

  return { note, wait };
}

/**
 * Polling is needed because the stream of the user's games omits some changes to a tournament, and
 * is closed while the tab shows a table.
 * @type {(id: string, wait: () => number, signal: AbortSignal, refresh: () => unknown) => Promise<void>}
 */
export function watchTournament(id, wait, signal, refresh) {
  /** @type {Map<string, string>} */
  const statuses = new Map();
  onMyGames((game) => {
    if (game?.tournament_id !== id || statuses.get(game.id) === game.status) return;
    statuses.set(game.id, game.status);
    // An error is ignored here. If it lasts, the next poll meets it.
    if (!document.hidden) Promise.resolve(refresh()).catch(() => {});
  }, signal);
  return every(wait, signal, refresh);
}
