// Shows an analysis's estimates.

import { cardOf } from "../game/cards.js";
import { h, redraw, small, stack } from "../lib/dom.js";
import { hundredths } from "../lib/format.js";
import { rich, t } from "../lib/messages.js";
import { moveTag } from "../ui/card.js";
import { dataTable } from "../ui/controls.js";
import { scorePlot } from "./plot.js";

/** @typedef {import("./choices.js").Placed} Placed */

/** @param {Placed} choice */
const optionsTable = ({ options, move: made, step }) =>
  dataTable(
    [t("review-at-move", { move: step }), t("review-average"), t("review-error")],
    options.map(({ move, expected_score, standard_error }) => [
      cardOf({ move }) === cardOf({ move: made })
        ? rich("review-chosen", { move: moveTag(move) })
        : moveTag(move),
      hundredths(expected_score),
      hundredths(standard_error),
    ]),
    t("review-options", { move: step }),
  );

/**
 * @param {Api.Game} game
 * @param {(step: number) => void} goTo
 */
export function createFigures(game, goTo) {
  const [plot, options] = [h("div"), h("div")];
  const method = t("review-method");
  const element = h(
    "details",
    { class: "figures-behind" },
    h("summary", {}, t("review-figures")),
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
