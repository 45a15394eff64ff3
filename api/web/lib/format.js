// Numbers and times in words.

import { locale, number, t } from "./messages.js";

export { number };

/** @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + number(value || 0);

/** @param {number} value */
export const hundredths = (value) =>
  number(value, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat(locale).format(words);

/** @param {string[]} words */
export const either = (words) => new Intl.ListFormat(locale, { type: "disjunction" }).format(words);

export const SENTENCE_GAP = t("language-sentence-gap");

/** Joins whole sentences, leaving out any that are absent. @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(SENTENCE_GAP);

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 47.5 * 3600 || seconds === 86400)
    return t("format-days", { count: Math.round(seconds / 86400) });
  if (seconds >= 3570) return t("format-hours", { count: Math.round(seconds / 3600) });
  if (seconds >= 100 || seconds === 60)
    return t("format-minutes", { count: Math.round(seconds / 60) });
  return t("format-seconds", { count: Math.max(0, Math.ceil(seconds)) });
}

/** @param {string} time */
export const moment = (time) =>
  new Date(time).toLocaleString(locale, {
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
  new Date(time).toLocaleString(locale, {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
    timeZone,
  });

/** A finishing place. @param {number} place */
export const ordinal = (place) => t("format-place", { place });
