// A round's choices, each matched to its step in the replay.

import { cardOf } from "../game/cards.js";

/**
 * `step` is the replay's position just after the move, `expected` is that move's expected score,
 * and `by` says who made it.
 * @typedef {Api.Choice & {step: number, expected: number, by: string}} Placed
 */

/** @type {(analysis: Api.Analysis, moves: Api.Move[]) => Placed[]} */
export const placed = ({ choices }, moves) =>
  choices.map((choice) => ({
    ...choice,
    step: moves.findIndex(({ seq }) => seq === choice.seq) + 1,
    by: moves.find(({ seq }) => seq === choice.seq)?.by ?? "player",
    expected: choice.options.find((it) => cardOf(it) === cardOf(choice))?.expected_score ?? 0,
  }));

/** `points_lost` is 0 if the gap to the best move is within sampling error. @param {Placed} choice */
export const isCostly = (choice) => choice.points_lost > 0;
