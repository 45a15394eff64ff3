// The sounds and animations between one position and the next.

import { prefersStillness } from "../lib/dom.js";
import { isOwnWin } from "./results/verdict.js";
import { playSound } from "./sounds.js";

/** @typedef {import("../game/live-game.js").LiveGame} LiveGame */

/** What the viewer has won in the position shown. Winning the game outranks winning its last round. @param {LiveGame} live */
function prize({ shown: game, latest }) {
  const result = game.last_result;
  if (result?.round !== game.round || !result || !isOwnWin(game, result)) return null;
  if (game.status === "finished") return "game";
  return latest.round === game.round ? null : "round";
}

/**
 * @param {LiveGame} live
 * @param {HTMLElement} felt
 * @param {(card: Api.Card, from: DOMRect) => void} flyIn
 */
export function createEffects(live, felt, flyIn) {
  let before = live.shown;

  /** Where the played card starts its animation, if exactly one move is new. @param {Api.Move} move */
  function source({ seq, card, seat }) {
    if (seq !== before.version + 1 || seq !== live.shown.version || prefersStillness()) return null;
    const holder =
      felt.querySelector(`.hand [data-key="${card}"]`) ??
      felt.querySelector(`[data-seat="${seat}"]`);
    return holder?.getBoundingClientRect();
  }

  /** @param {"round" | "game"} won */
  function celebrate(won) {
    if (live.isLive) playSound(won);
    if (prefersStillness() || document.hidden) return;
    import("./results/confetti.js").then(
      ({ throwConfetti }) => throwConfetti(felt, won === "game"),
      () => {},
    );
  }

  /** Notes where the played card is, runs `change`, and then plays the effects. @param {() => void} change */
  return function around(change) {
    if (live.shown.version === before.version) return change();
    const laid = live.history.findLast(({ seq, move }) => seq > before.version && move?.card)?.move;
    const hasDiscard = live.history.some(
      ({ seq, move }) => seq > before.version && move?.face_down,
    );
    const from = laid && source(laid);
    // The turn's chime is silent while catching up, except just after a round's result.
    const mayChime = live.isLive || !before.turn;
    before = live.shown;
    change();
    if (from && laid.card) flyIn(laid.card, from);
    if ((laid || hasDiscard) && live.isLive) playSound("card");
    if (mayChime && live.backlog === 0 && live.shown.you?.my_turn) playSound("turn");
    const won = prize(live);
    if (won) celebrate(won);
  };
}
