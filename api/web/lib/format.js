// Numbers and times in words.

import { number } from "./messages.js";

export { number };

/** @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + number(value || 0);

/** @param {number} value */
export const hundredths = (value) => value.toFixed(2).replace("-", "−");

/** @type {(count: number, one: string, many?: string) => string} */
export const plural = (count, one, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;

/** @type {(amount: number, unit: string) => string} */
export const signedPlural = (amount, unit) =>
  `${signed(amount)} ${unit}${Math.abs(amount) === 1 ? "" : "s"}`;

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en").format(words);

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 47.5 * 3600 || seconds === 86400)
    return plural(Math.round(seconds / 86400), "day");
  if (seconds >= 3570) return plural(Math.round(seconds / 3600), "hour");
  if (seconds >= 100 || seconds === 60) return plural(Math.round(seconds / 60), "minute");
  return plural(Math.max(0, Math.ceil(seconds)), "second");
}

/** Formats in local time. @param {string} time */
export const moment = (time) =>
  new Date(time).toLocaleString(undefined, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/**
 * Formats with the day of the week, in local time unless a zone is given.
 * @type {(time: string, timeZone?: string) => string}
 */
export const dayAndTime = (time, timeZone) =>
  new Date(time).toLocaleString(undefined, {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
    timeZone,
  });

/** Meant only for a table's places, 1 to 8. @param {number} place */
export const ordinal = (place) => place + (["st", "nd", "rd"][place - 1] ?? "th");
