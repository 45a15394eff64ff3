// The numbers behind the analysis.

import { h, redraw, small, stack } from "../lib/dom.js";
import { hundredths } from "../lib/format.js";
import { moveTag } from "../ui/card.js";
import { dataTable } from "../ui/controls.js";
import { scorePlot } from "./plot.js";

/** @typedef {import("./choices.js").Placed} Placed */

/** @param {Placed} choice */
const optionsTable = ({ options, card: played, step }) =>
  dataTable(
    [`At move ${step}`, "Average score", "Give or take"],
    options.map(({ card, expected_score, standard_error }) => [
      [moveTag(card), card === played && " (chosen)"],
      hundredths(expected_score),
      hundredths(standard_error),
    ]),
    `The options at move ${step}`,
  );

/**
 * @param {Api.Game} game
 * @param {(step: number) => void} goTo
 */
export function createFigures(game, goTo) {
  const [plot, options] = [h("div"), h("div")];
  const method =
    "The expert bot plays the round out many times from each choice, knowing only what that player knew.";
  const element = h(
    "details",
    { class: "figures-behind" },
    h("summary", {}, "Show the figures"),
    stack(plot, options, small(method)),
  );

  /**
   * @param {Placed[]} choices
   * @param {{step: number, steps: number, current?: Placed}} position
   */
  function draw(choices, { step, steps, current }) {
    element.hidden = !choices.length;
    options.hidden = !current;
    plot.style.setProperty("--now", String(step / steps));
    const seqs = choices.map(({ seq }) => seq);
    redraw(plot, seqs, () => choices.length > 0 && scorePlot(game, choices, steps, goTo));
    redraw(options, current?.seq ?? null, () => current && optionsTable(current));
  }

  return { element, draw };
}
