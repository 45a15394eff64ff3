// Plots a value over time.

import { h, small, svg } from "../../lib/dom.js";
import { moment, number } from "../../lib/format.js";

/**
 * The points are evenly spaced. On a time axis, an evening's play would collapse into one stroke.
 * @param {string} label
 * @param {{at: string, value: number}[]} points Oldest first, and at least one.
 */
export function linePlot(label, points) {
  const values = points.map(({ value }) => value);
  if (values.length === 1) values.push(values[0]);
  const margin = Math.ceil((Math.max(...values) - Math.min(...values)) / 10) || 10;
  const [low, high] = [Math.max(0, Math.min(...values) - margin), Math.max(...values) + margin];
  const line = values
    .map(
      (value, i) => `${(100 * i) / (values.length - 1)},${(100 * (high - value)) / (high - low)}`,
    )
    .join(" ");
  return h(
    "div",
    { class: "plot", role: "img", "aria-label": label },
    h(
      "div",
      { class: "scale" },
      [high, Math.round((high + low) / 2), low].map((value) => small(number(value))),
    ),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "grid", d: "M0 0h100M0 50h100M0 100h100" }),
      svg("polygon", { points: `0,100 ${line} 100,100` }),
      svg("polyline", { points: line }),
    ),
    h(
      "div",
      { class: "dates" },
      small(moment(points[0].at)),
      small(moment(points[points.length - 1].at)),
    ),
  );
}
