// How long each position stays on the screen as a table catches up with its game.

import { prefersStillness } from "../lib/dom.js";

const MOVE_PAUSE = 700;
const SPECTATORS_ROUND_PAUSE = 6000;

/** The seconds of a turn that are reserved for the player, however many events remain to be shown. @param {Api.Game} game */
export const secondsKeptForTurn = ({ turn_seconds }) => Math.min(turn_seconds * 0.6, 120);

/** @param {Api.Event} event */
export const followsResult = ({ type, round }) => type === "round_started" && round !== 1;

/**
 * @param {Api.Event} event
 * @param {Api.Game} game The game's latest state.
 * @param {number} backlog How many events there are still to show.
 * @returns {number} Milliseconds. Infinite for a round's result that a player must dismiss.
 */
export function pauseBefore(event, game, backlog) {
  if (followsResult(event)) return game.you ? Infinity : SPECTATORS_ROUND_PAUSE;
  if (prefersStillness()) return 0;
  // Pauses may take only a fifth of a turn's time, so that the player has time to move.
  const allowance = (game.turn_seconds * 1000) / 5;
  const { type, move } = event;
  if (type === "round_ended") return Math.min(MOVE_PAUSE, allowance);
  if (!move || (move.by === "player" && move.seat === game.you?.seat)) return 0;
  return Math.min(backlog > 16 ? MOVE_PAUSE / 2 : MOVE_PAUSE, allowance / backlog);
}
