// The balance of chips, as a line.

import { h, svg } from "../lib/dom.js";
import { moment, number } from "../lib/format.js";

/**
 * One point a round, evenly spaced: entry by entry, each win would dip first, and by the clock an
 * evening's play would be a single stroke.
 * @param {Api.LedgerEntry[]} entries Newest first, and at least one.
 */
export function balancePlot(entries) {
  const points = entries
    .filter(
      (entry, i) =>
        !entry.game_id ||
        entry.game_id !== entries[i - 1]?.game_id ||
        entry.round !== entries[i - 1].round,
    )
    .reverse();
  const balances = points.map((entry) => entry.balance_after);
  if (balances.length === 1) balances.push(balances[0]);
  const margin = Math.ceil((Math.max(...balances) - Math.min(...balances)) / 10) || 10;
  const [low, high] = [Math.max(0, Math.min(...balances) - margin), Math.max(...balances) + margin];
  const line = balances
    .map(
      (balance, i) =>
        `${(100 * i) / (balances.length - 1)},${(100 * (high - balance)) / (high - low)}`,
    )
    .join(" ");

  const label = `Balance, from ${number(balances[0])} to ${number(entries[0].balance_after)} chips`;
  return h(
    "div",
    { class: "plot", role: "img", "aria-label": label },
    h(
      "div",
      { class: "scale" },
      [high, Math.round((high + low) / 2), low].map((value) => h("small", {}, number(value))),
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
      h("small", {}, moment(points[0].at)),
      h("small", {}, moment(entries[0].at)),
    ),
  );
}
