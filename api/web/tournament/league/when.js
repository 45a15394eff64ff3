// When a league's games are.

import { otherZoneWords, scheduleWords } from "../../game/schedule-words.js";
import { h, quiet } from "../../lib/dom.js";
import { dayAndTime } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { panel } from "../../ui/controls.js";

/** The next game's time, and the schedule. False if no game is to come. @param {Api.Tournament} league */
export function whenLines({ schedule, next_stage_at }) {
  if (!schedule || !next_stage_at) return false;
  const elsewhere = otherZoneWords(next_stage_at, schedule);
  return [
    h("time", { class: "next-time", datetime: next_stage_at }, dayAndTime(next_stage_at)),
    elsewhere && quiet(elsewhere),
    quiet(scheduleWords(next_stage_at, schedule)),
  ];
}

/** @param {Api.Tournament} league */
export function whenPanel(league) {
  const lines = whenLines(league);
  return lines && panel(t("league-next-game"), lines);
}
