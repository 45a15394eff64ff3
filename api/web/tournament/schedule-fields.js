// Choosing when a league plays. Each field is named by its path in the API.

import { MOST_WEEKS_APART } from "../game/limits.js";
import { DAYS, ownZone, zoneName } from "../game/schedule-words.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { field, select } from "../ui/controls.js";
import { FieldMistake } from "../ui/error-messages.js";
import { range } from "../ui/games/settings-fields.js";

/** @param {string} value */
const timeField = (value) =>
  field(
    t("weekly-time"),
    h("input", { name: "schedule.time", type: "time", value, required: true }),
  );

/** A menu of cities, grouped by region. @param {string} chosen */
function zoneSelect(chosen) {
  const zones = [...new Set([chosen, ownZone(), "UTC", ...Intl.supportedValuesOf("timeZone")])];
  zones.sort((a, b) => zoneName(a).localeCompare(zoneName(b), "en"));
  /** @param {string} zone */
  const region = (zone) => zone.split("/")[0];
  /** @param {string} value */
  const option = (value) => h("option", { value, selected: value === chosen }, zoneName(value));
  /** @param {string} name */
  const group = (name) =>
    h(
      "optgroup",
      { label: t("weekly-region", { region: name }) },
      zones.filter((zone) => region(zone) === name).map(option),
    );
  const regions = [...new Set(zones.map(region))].sort();
  return h("select", { name: "schedule.time_zone" }, regions.map(group));
}

/** The fields for one game a week, in this device's time zone unless another is chosen. */
export const weeklyFields = () => [
  field(t("weekly-day"), select("schedule.days", DAYS, "sun")),
  timeField("19:00"),
  field(t("weekly-zone"), zoneSelect(ownZone()), t("weekly-zone-hint")),
];

/** The fields for any schedule. @param {Api.Schedule} schedule */
export function scheduleFields({ days, time, time_zone, every_weeks }) {
  /** @type {[number, string][]} */
  const gaps = range(1, MOST_WEEKS_APART).map(([weeks]) => [
    weeks,
    t("weekly-every", { count: weeks }),
  ]);
  /** @param {[Api.Day, string]} day */
  const dayBox = ([value, name]) =>
    h(
      "label",
      {},
      h("input", { type: "checkbox", name: "schedule.days", value, checked: days.includes(value) }),
      name,
    );
  return [
    h("fieldset", { class: "checks" }, h("legend", {}, t("weekly-days")), DAYS.map(dayBox)),
    h(
      "div",
      { class: "fields wide" },
      timeField(time),
      field(t("weekly-often"), select("schedule.every_weeks", gaps, every_weeks)),
      field(t("weekly-zone"), zoneSelect(time_zone)),
    ),
  ];
}

/** @type {(data: FormData) => Api.Schedule} */
export function chosenSchedule(data) {
  const days = /** @type {Api.Day[]} */ (data.getAll("schedule.days"));
  if (days.length === 0) throw new FieldMistake("schedule.days", t("weekly-no-day"));
  return {
    days,
    time: String(data.get("schedule.time")),
    time_zone: String(data.get("schedule.time_zone")),
    every_weeks: Number(data.get("schedule.every_weeks") ?? 1),
  };
}
