// A face for each of the bots' names, put together from a few parts.

import { svg } from "../lib/dom.js";

const HEADS = [
  "M7 7h10a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-8a3 3 0 0 1 3-3z",
  "M12 6.5c5 0 8.5 3 8.5 7.5s-3.5 7.5-8.5 7.5-8.5-3-8.5-7.5S7 6.5 12 6.5z",
  "M4 20v-6a8 7.5 0 0 1 16 0v6l-1 1H5z",
  "M7 7h10l4 6-3.5 8h-11L3 13z",
];
/** What tops a head: an aerial, two feelers, a hat and a pair of ears. */
const CRESTS = [
  "M11.2 7V5a2 2 0 1 1 1.6 0v2z",
  "M8 8 5.5 3 7 2.2 10 8zM16 8l2.5-5L17 2.2 14 8z",
  "M8.5 2h7v3.5H19V7H5V5.5h3.5z",
  "M5 11V3l6 5zM19 11V3l-6 5z",
];
/** Open eyes, smiling eyes, a visor and a wink. */
const EYES = [
  "M8.5 11.5v1.5M15.5 11.5v1.5",
  "M7 13l1.5-1.5L10 13M14 13l1.5-1.5L17 13",
  "M7.5 12.2h9",
  "M8.5 11.5v1.5M14 12.5h3",
];
const MOUTHS = ["M8.5 16.5q3.5 3 7 0", "M9.5 17.5h5", "M11.7 17.5h.6", "M10 18q3.5 .3 5-1.5"];

/** No two characters have the same head and the same eyes. @param {number} character */
export function botFace(character) {
  const [column, row] = [character % 4, Math.floor(character / 4)];
  return svg(
    "svg",
    { viewBox: "0 0 24 24" },
    svg("path", { d: HEADS[column] }),
    svg("path", { d: CRESTS[(column + row) % 4] }),
    svg("path", { class: "features", d: EYES[row] + MOUTHS[(column + 2 * row) % 4] }),
  );
}
