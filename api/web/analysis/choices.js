// A round's choices, placed among its moves.

import { rankedOptions } from "../game/options.js";

/**
 * `step` is the replay's position just after the move, and `expected` that move's score.
 * @typedef {object} Placed
 * @property {number} seq
 * @property {number} seat
 * @property {Api.Card | null} card Null for a pass.
 * @property {import("../game/options.js").Option[]} options
 * @property {number} points_lost
 * @property {number} step
 * @property {number} expected
 * @property {string} by
 */

/** @type {(analysis: Api.Analysis, moves: Api.Move[]) => Placed[]} */
export const placed = ({ choices, passes }, moves) =>
  [...choices, ...passes.map((pass) => ({ ...pass, card: null }))]
    .sort((a, b) => a.seq - b.seq)
    .map((choice) => ({
      ...choice,
      options: rankedOptions(choice),
      step: moves.findIndex(({ seq }) => seq === choice.seq) + 1,
      by: moves.find(({ seq }) => seq === choice.seq)?.by ?? "player",
      expected: rankedOptions(choice).find(({ card }) => card === choice.card)?.expected_score ?? 0,
    }));

/** A move that trails the best by no more than chance has lost nothing. @param {Placed} choice */
export const isCostly = (choice) => choice.points_lost > 0;
