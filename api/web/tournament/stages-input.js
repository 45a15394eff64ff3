// The control for a tournament's number of stages.

import { MOST_STAGES } from "../game/limits.js";
import { h } from "../lib/dom.js";

/** @type {(value: number, fewest?: number) => HTMLInputElement} */
export const stagesInput = (value, fewest = 1) =>
  h("input", {
    name: "stages",
    type: "number",
    min: fewest,
    max: MOST_STAGES,
    value,
    required: true,
  });
