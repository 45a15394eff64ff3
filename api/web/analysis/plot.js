// Each seat's expected score along a round, with a drop at each costly choice.

import { who } from "../game/words.js";
import { h, small, svg } from "../lib/dom.js";
import { signed } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { seatHue } from "../table/seats.js";
import { isCostly } from "./choices.js";

/** @type {(game: Api.Game, seat: number, points: string[]) => SVGElement} */
const seatLine = (game, seat, points) =>
  svg("path", {
    class: seat === game.you?.seat ? "line own" : "line",
    "--hue": seatHue(seat),
    // The final zero-length stroke draws a dot for a seat that had only one choice.
    d: `M${points.join("L")}h0`,
  });

/** @type {(game: Api.Game, seats: number[], hasCostly: boolean) => HTMLElement} */
const legend = (game, seats, hasCostly) =>
  h(
    "div",
    { class: "legend" },
    seats.map((seat) =>
      small(h("span", { class: "line", "--hue": seatHue(seat) }), h("bdi", {}, who(game, seat))),
    ),
    hasCostly && small(h("span", { class: "dot" }), t("review-legend")),
  );

/**
 * The caller marks the current step by setting the CSS variable `--now`, from 0 to 1.
 * @param {Api.Game} game
 * @param {import("./choices.js").Placed[]} choices At least one.
 * @param {number} steps
 * @param {(step: number) => void} goTo
 */
export function scorePlot(game, choices, steps, goTo) {
  const scores = choices.flatMap(({ expected, options }) => [expected, options[0].expected_score]);
  const low = Math.floor(Math.min(0, ...scores));
  const high = Math.max(low + 1, Math.ceil(Math.max(0, ...scores)));
  /** @param {number} step */
  const x = (step) => (100 * step) / steps;
  /** @param {number} score */
  const y = (score) => (100 * (high - score)) / (high - low);
  /** @param {import("./choices.js").Placed} choice */
  const point = ({ step, expected }) => `${x(step)} ${y(expected)}`;

  const costly = choices.filter(isCostly);
  const seats = [...new Set(choices.map(({ seat }) => seat))].sort();
  const drops = costly.map(({ step, expected, options }) =>
    svg("path", { class: "drop", d: `M${x(step)} ${y(options[0].expected_score)}V${y(expected)}` }),
  );

  /** Snaps to a costly choice if the tap is near one. @param {MouseEvent} event */
  function onclick({ clientX }) {
    const { left, width } = area.getBoundingClientRect();
    const aim = ((clientX - left) / width) * steps;
    const [nearest] = costly
      .map(({ step }) => step)
      .sort((a, b) => Math.abs(a - aim) - Math.abs(b - aim));
    goTo(Math.abs(nearest - aim) < 1.5 ? nearest : Math.round(aim));
  }

  const area = h(
    "div",
    { class: "area", onclick },
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "grid", d: "M0 0h100M0 100h100" }),
      svg("path", { class: "zero", d: `M0 ${y(0)}h100` }),
      seats.map((seat) =>
        seatLine(game, seat, choices.filter((it) => it.seat === seat).map(point)),
      ),
      drops,
    ),
    // Zero is labelled only if it is clear of both ends of the axis.
    [high, low, ...(Math.abs(y(0) - 50) < 38 ? [0] : [])].map((score) =>
      h("small", { "--y": y(score) }, signed(score)),
    ),
    h("span", { class: "now" }),
    costly.map(({ step, expected }) =>
      h("span", { class: "dot", "--x": x(step), "--y": y(expected) }),
    ),
  );
  const label = t("review-plot-label", { moves: steps, costly: costly.length });
  return h(
    "div",
    { class: "score-plot", role: "img", "aria-label": label },
    small(t("review-plot")),
    area,
    h("div", { class: "ends" }, small(t("review-deal")), small(t("review-move", { move: steps }))),
    legend(game, seats, costly.length > 0),
  );
}
