// Puts the results of an analysis into words.

import { h } from "../lib/dom.js";
import { SENTENCE_GAP, sentences } from "../lib/format.js";
import { rich, t } from "../lib/messages.js";
import { cardTag } from "../ui/card.js";
import { isCostly } from "./choices.js";

/** @typedef {import("./choices.js").Placed} Placed */

const WAITS = {
  loading: t("review-loading"),
  busy: t("review-busy"),
  "signed-out": t("review-signed-out"),
};

/** @type {(finding: import("./source.js").Finding, choices: Placed[]) => string} */
export function summary({ state, reason }, choices) {
  if (state === "refused") return sentences(t("review-refused"), reason);
  if (state !== "ready") return WAITS[state];
  if (!choices.length) return t("review-no-choices");
  const costly = choices.filter(isCostly).length;
  return t("review-summary", { costly, choices: choices.length });
}

/**
 * Names the better move. Its gain is only an estimate, so it is rounded to whole points.
 * @param {Placed} choice
 */
export function betterMove({ options: [{ card, move: best }], points_lost }) {
  const points = Math.round(points_lost);
  const margin = h("b", {}, t("review-points", { points }));
  if (best.discard)
    return rich(points ? "review-better-discard" : "review-bit-better-discard", {
      card: cardTag(best.discard),
      margin,
    });
  const move = { pass: !card, card: card && cardTag(card) };
  return points ? rich("review-better", { ...move, margin }) : rich("review-bit-better", move);
}

/** @type {(choice: Placed, distinction?: string | false) => Child} */
export function remarkOn(choice, distinction) {
  if (isCostly(choice))
    return [
      h("strong", {}, t("review-costly"), " "),
      betterMove(choice),
      distinction && SENTENCE_GAP + distinction,
    ];
  const { options } = choice;
  return t("review-fine", { count: options.length, pass: options.some(({ move }) => move.pass) });
}
