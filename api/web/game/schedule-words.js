// A league's schedule in words, in the reader's time zone and in the league's.

import { dayAndTime, listed } from "../lib/format.js";
import { locale, t } from "../lib/messages.js";

/** @type {Api.Day[]} */
const WEEK = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/** Each day with its name. The year 2024 began on a Monday. @type {[Api.Day, string][]} */
export const DAYS = WEEK.map((day, place) => [
  day,
  new Date(2024, 0, 1 + place).toLocaleDateString(locale, { weekday: "long" }),
]);

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";

/** Chromium still lists these zones under their cities' former names. @type {Record<string, string>} */
const RENAMED = {
  "Asia/Calcutta": "Kolkata",
  "Asia/Katmandu": "Kathmandu",
  "Asia/Rangoon": "Yangon",
  "Asia/Saigon": "Ho Chi Minh",
  "Europe/Kiev": "Kyiv",
};

/** The city in a zone's name, such as New York for `America/New_York`. @param {string} zone */
export const zoneName = (zone) =>
  RENAMED[zone] ?? (zone.startsWith("Etc/") ? zone : zone.replace(/.*\//, "").replaceAll("_", " "));

/** The day's place in `DAYS`. @type {(time: string, timeZone?: string) => number} */
function weekday(time, timeZone) {
  const name = new Date(time).toLocaleDateString("en", { weekday: "short", timeZone });
  return WEEK.indexOf(/** @type {Api.Day} */ (name.toLowerCase()));
}

/**
 * Formats `time` in the league's zone. Null if that equals the reader's local time, or if the
 * browser does not know the zone.
 * @type {(time: string, schedule: Api.Schedule) => string | null}
 */
function leagueTime(time, { time_zone }) {
  try {
    const there = dayAndTime(time, time_zone);
    return there === dayAndTime(time) ? null : there;
  } catch {
    return null;
  }
}

/** Gives a game's time in the league's zone, if that differs from the reader's. @type {(time: string, schedule: Api.Schedule) => string | null} */
export function otherZoneWords(time, schedule) {
  const there = leagueTime(time, schedule);
  return there && t("rule-league-zone", { city: zoneName(schedule.time_zone), time: there });
}

/**
 * Says when games start by the reader's clock, which may put them on other days than the league's.
 * The two zones are compared at the time of the next game.
 * @type {(next: string, schedule: Api.Schedule) => string}
 */
export function scheduleWords(next, schedule) {
  const shift = leagueTime(next, schedule) ? weekday(next) - weekday(next, schedule.time_zone) : 0;
  const isPlayed = (/** @type {number} */ place) =>
    schedule.days.includes(DAYS[(place - shift + DAYS.length) % DAYS.length][0]);
  const days = listed(DAYS.filter((_, place) => isPlayed(place)).map(([, name]) => name));
  const time = new Date(next).toLocaleTimeString(locale, { hour: "numeric", minute: "2-digit" });
  return t("rule-schedule", { weeks: schedule.every_weeks, days, clock: time });
}
