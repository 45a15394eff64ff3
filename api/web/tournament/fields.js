// Controls that are used both to open a tournament and to change it.

import { MOST_STAGES } from "../game/limits.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { field, select } from "../ui/controls.js";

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

export const timeOffField = (waits = false, isLeague = false) =>
  field(
    t("cup-time-off"),
    select(
      "time_off",
      [
        ["false", t("cup-time-off-no")],
        ["true", t("cup-time-off-yes")],
      ],
      String(waits),
    ),
    t(isLeague ? "league-time-off-hint" : "cup-time-off-hint"),
  );
