// Takes an entrant from one of a tournament's games, or from its replay, to their next table.

import { find, secondsUntil } from "../client/request.js";
import { currentUser } from "../client/session.js";
import { createPace, watchTournament } from "../client/watch-tournament.js";
import { exclusionWords, takesEntries } from "../game/tournament-words.js";
import { h, paragraph, redraw } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { go } from "../lib/navigation.js";
import { sleep } from "../lib/timing.js";

/**
 * A later stage's clocks start 10 seconds after its tables open. The page shows the last result for
 * 5, leaving 5 for the new table to load and show its first moves.
 */
const SECONDS_TO_LINGER = 5;

/**
 * @typedef {object} Outlook
 * @property {Api.Tournament} tournament
 * @property {string | null} table The id of the user's active game, unless it is on screen.
 * @property {boolean} isTakenOn Whether the page is about to open `table`.
 */

/** @param {Outlook} outlook */
export const startedWords = ({ isTakenOn }) =>
  isTakenOn ? t("table-next-going") : t("table-next");

/** @param {string} table */
export const tableLink = (table) =>
  h("a", { class: "button primary", href: `/games/${table}` }, t("table-next-go"));

/** @type {(game: Api.Game, signal: AbortSignal) => Promise<void>} */
async function goInTime({ id, created_at }, signal) {
  const age = Math.max(0, -secondsUntil(created_at));
  await sleep(Math.max(0, SECONDS_TO_LINGER - age) * 1000, signal);
  if (!signal.aborted) go(`/games/${id}`);
}

/**
 * Takes the user to their next table when it opens. If it was open already, they only get a link.
 * @param {Api.Game} game The game on screen.
 * @param {AbortSignal} signal
 * @param {(outlook: Outlook) => void} onNews
 * @param {boolean} [wasWaiting] Whether the user was on this page before their next table opened.
 */
export function followOnward({ id, tournament_id }, signal, onNews, wasWaiting = false) {
  let [isTakenOn, isSettled, refreshes] = [wasWaiting, false, 0];
  const pace = createPace(2000);

  async function refresh() {
    if (isSettled) return;
    const own = ++refreshes;
    /** @type {Api.Tournament | null} */
    const tournament = await find(`/tournaments/${tournament_id}`, signal).catch(() => null);
    if (!tournament || own !== refreshes) return;
    pace.note(tournament);
    const { you, finished_at } = tournament;
    const table = (you?.game_id !== id && !you?.removed && you?.game_id) || null;
    isTakenOn ||= !table;
    /** @type {Api.Game | null} */
    const next =
      table && isTakenOn ? await find(`/games/${table}`, signal).catch(() => null) : null;
    if (own !== refreshes) return;
    isSettled = next !== null || finished_at !== null;
    onNews({ tournament, table, isTakenOn: next !== null });
    if (next) await goInTime(next, signal);
  }

  if (!tournament_id) return;
  refresh();
  watchTournament(tournament_id, pace.wait, signal, refresh);
}

/**
 * Tells a spectator of a tournament's game when their own table has started, or they are excluded.
 * @type {(banner: HTMLElement, game: Api.Game, signal: AbortSignal) => void}
 */
export function announceOnward(banner, game, signal) {
  if (!currentUser()) return;
  const watching = new AbortController();
  signal.addEventListener("abort", () => watching.abort());
  followOnward(game, watching.signal, (outlook) => {
    const { tournament, table } = outlook;
    const words = table ? startedWords(outlook) : exclusionWords(tournament);
    redraw(banner, [words, table], () => words && [paragraph(words), table && tableLink(table)]);
    // Stop polling if the spectator cannot get a next table.
    if (!table && !(tournament.you?.entered && takesEntries(tournament))) watching.abort();
  });
}
