// A league's schedule in words, in the reader's time zone and in the league's.

import { dayAndTime, listed } from "../lib/format.js";

/** @type {[Api.Day, string][]} */
export const DAYS = [
  ["mon", "Monday"],
  ["tue", "Tuesday"],
  ["wed", "Wednesday"],
  ["thu", "Thursday"],
  ["fri", "Friday"],
  ["sat", "Saturday"],
  ["sun", "Sunday"],
];

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";

/** The city in a zone's name, such as New York for `America/New_York`. @param {string} zone */
export const zoneName = (zone) =>
  zone.startsWith("Etc/") ? zone : zone.replace(/.*\//, "").replaceAll("_", " ");

/** The day's place in `DAYS`. @type {(time: string, timeZone?: string) => number} */
function weekday(time, timeZone) {
  const name = new Date(time).toLocaleDateString("en", { weekday: "long", timeZone });
  return DAYS.findIndex(([, each]) => each === name);
}

/**
 * What the league's clocks show at a time. Null if the reader's clocks show the same, or if this
 * browser is too old to know the league's zone.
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
  return there && `The league keeps ${zoneName(schedule.time_zone)} time, where that is ${there}.`;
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
  const time = new Date(next).toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit" });
  return schedule.every_weeks === 1
    ? `A game starts every ${days} at ${time}, your time.`
    : `A game starts every ${schedule.every_weeks} weeks, on ${days} at ${time}, your time.`;
}
