// Remembers how far this browser has watched each game.

import { isOver } from "../client/my-games.js";
import { currentUser } from "../client/session.js";
import { load, save } from "../lib/storage.js";
import { unfollow } from "./followed.js";

const GAMES_REMEMBERED = 200;
const KEY = "sevens.seen";

/** @returns {[string, number][]} */
const entries = () => load(KEY) ?? [];

/** @param {{id: string}} game */
const keyOf = (game) => `${currentUser()?.id}/${game.id}`;

/** @param {{id: string}} game */
export const lastSeen = (game) => new Map(entries()).get(keyOf(game));

/** @param {Api.Game} game */
export function markSeen(game) {
  // A round's result counts as seen only once the player has dismissed it.
  const version = game.version - Number(game.status === "active" && !game.turn);
  if (isOver(game) && game.you) unfollow(game.id);
  if (version <= (lastSeen(game) ?? 0)) return;
  const others = entries().filter(([key]) => key !== keyOf(game));
  save(KEY, [[keyOf(game), version], ...others].slice(0, GAMES_REMEMBERED));
}

/**
 * Where someone who comes to a table should begin watching, and what they have missed.
 * @param {Api.Game} game
 * @param {Api.Event[]} events The game's recent events, oldest first.
 * @returns {{at: number, missed: Api.Event[]}}
 */
export function resumption(game, events) {
  const [seen, now] = [lastSeen(game), game.version];
  if (!game.you) return { at: now, missed: [] };
  const own = events.filter(({ move }) => move?.seat === game.you?.seat);
  const deal = events.find(({ type }) => type === "round_started");
  if (seen === undefined && deal && game.round === 1 && !own.length) {
    return { at: deal.seq, missed: [] };
  }

  // On a new device, assume that the user saw everything up to the last move that they chose.
  const since = seen ?? own.findLast(({ move }) => move?.by === "player")?.seq ?? 0;
  const missed = events.filter(({ seq }) => seq > since);
  if (!isOver(game)) {
    return { at: missed.findLast(({ type }) => type === "round_ended")?.seq ?? now, missed };
  }
  const isNews =
    seen !== undefined || missed.some((it) => own.includes(it) && it.move?.by === "timeout");
  return { at: now, missed: isNews ? missed : [] };
}
