// Describes a new table's stakes, before anyone sits down.

import { loadMe } from "../../client/account.js";
import { currentUser } from "../../client/session.js";
import { holdFor } from "../../game/limits.js";
import { t } from "../../lib/messages.js";

/**
 * The chips that the user can stake. Infinite for a visitor, as a new account starts with enough.
 */
export const freeChips = () => currentUser()?.chips.available ?? Infinity;

/**
 * Calls `draw` at once, and again when the user's free chips have been checked.
 * @type {(signal: AbortSignal, draw: () => void) => void}
 */
export function withFreeChips(signal, draw) {
  draw();
  if (currentUser()) loadMe(signal).then(draw, draw);
}

/** @param {number} stake */
export const canAfford = (stake, rounds = 1) => holdFor(stake, rounds) <= freeChips();

/** @param {number} stake */
export function stakeWords(stake, rounds = 1) {
  if (!canAfford(1, rounds)) return t("setting-too-few-chips");
  if (stake === 0) return t("setting-no-stake");
  return t("setting-stake", { stake, most: holdFor(stake, rounds) });
}
