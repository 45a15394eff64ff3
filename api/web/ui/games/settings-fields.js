// Fields that several forms share, and the code that reads them.

import { HIGHEST_TARGET } from "../../game/limits.js";
import { duration } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { field, select } from "../controls.js";

const TURN_SECONDS = [15, 30, 60, 300, 3600, 8 * 3600, 86400, 3 * 86400, 7 * 86400, 14 * 86400];

/** Parses a typed list, such as `@carol; dave`. @param {string} text */
export const usernames = (text) =>
  text
    .normalize("NFKC")
    .split(/[\s,;@、]+/)
    .filter(Boolean);

/** @param {string} name */
export const couldBeUsername = (name) => /^[\w-]{3,24}$/.test(name);

/**
 * Parses a typed target, such as `−100` or `+1,000`. The scoring decides its sign.
 * @type {(text: string) => number | null}
 */
function targetPoints(text) {
  const digits = text.normalize("NFKC").match(/^\s*[+−ー\p{Pd}]?\s*(\d+|1[,. ]000)\s*$/u)?.[1];
  const points = Number(digits?.replace(/\D/, ""));
  return points >= 1 && points <= HIGHEST_TARGET ? points : null;
}

/**
 * The body of a request for a table. A field is named by its path in the API, such as `rules.ace`.
 * An empty or disabled field is left out, and so takes the server's default.
 * @type {(data: FormData) => Api.NewGame}
 */
export function chosenSettings(data) {
  /** @type {Record<string, unknown>[]} */
  const [settings, rules] = [{}, {}];
  for (const [path, entry] of data) {
    const text = String(entry).trim();
    if (!text || path === "display_name" || path === "preset") continue;
    if (path === "rules.passes") rules.passes = Number(text);
    else if (path.startsWith("rules.")) rules[path.slice("rules.".length)] = text;
    else if (path === "invite") settings.invite = usernames(text);
    else if (path === "target") settings.target = targetPoints(text);
    else if (path !== "name" && /^(\d+|true|false)$/.test(text))
      settings[path] = JSON.parse(text.replace(/^0+\B/, ""));
    else settings[path] = text;
  }
  return { ...settings, rules };
}

/** @type {(from: number, to: number) => [number, string][]} */
export const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, i) => [from + i, String(from + i)]);

export const playersField = () => field(t("setting-players"), select("players", range(3, 8), 4));

/** @type {[Api.BotLevel, string][]} */
const LEVELS = [
  ["easy", t("setting-easy")],
  ["normal", t("setting-normal")],
  ["expert", t("setting-expert")],
];

export const levelSelect = () => select("bot_level", LEVELS, "normal");

export const visibilitySelect = () =>
  select("visibility", [
    ["private", t("setting-private")],
    ["public", t("setting-public")],
  ]);

/** The menu includes `chosen` even if it is not one of the usual lengths. */
export const turnField = (chosen = 3 * 86400) =>
  field(
    t("setting-turn"),
    select(
      "turn_seconds",
      [...new Set([...TURN_SECONDS, chosen])]
        .sort((a, b) => a - b)
        .map((seconds) => [seconds, duration(seconds)]),
      chosen,
    ),
  );
