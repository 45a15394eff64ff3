// Puts the results of an analysis into words.

import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { cardTag } from "../ui/card.js";
import { isCostly } from "./choices.js";

/** @typedef {import("./choices.js").Placed} Placed */

const WAITS = {
  loading: "Weighing every choice…",
  busy: "The server is busy. The analysis will appear when it is ready.",
  "signed-out": "To see which choices cost points, sign in or carry on as a guest.",
};

/** @type {(finding: import("./source.js").Finding, choices: Placed[]) => string} */
export function summary({ state, reason }, choices) {
  if (state === "refused") return `There is no analysis. ${reason}`;
  if (state !== "ready") return WAITS[state];
  if (!choices.length) return "There was never more than one card to play.";
  const costly = choices.filter(isCostly).length;
  return `${costly || "None"} of ${plural(choices.length, "choice")} clearly cost points.`;
}

/**
 * Names the better move. Its gain is only an estimate, so it is rounded to whole points.
 * @param {Placed} choice
 */
export function betterMove({ options: [{ card }], points_lost }) {
  const points = Math.round(points_lost);
  const move = card ? cardTag(card) : "Passing";
  return points
    ? [move, " was better, by about ", h("b", {}, plural(points, "point")), "."]
    : [move, " was a little better."];
}

/** @type {(choice: Placed, distinction?: string | false) => Child} */
export function remarkOn(choice, distinction) {
  if (isCostly(choice))
    return [h("strong", {}, "Costly: "), betterMove(choice), distinction && ` ${distinction}`];
  const kind = choice.options.every(({ card }) => card) ? "cards" : "moves";
  return `A choice of ${choice.options.length} ${kind}, and none was clearly better.`;
}
