// The settings that more than one form asks for.

import { duration } from "../lib/format.js";
import { field, select } from "./controls.js";

const TURN_SECONDS = [15, 30, 60, 300, 3600, 8 * 3600, 86400, 3 * 86400, 7 * 86400, 14 * 86400];

/** @type {(from: number, to: number) => [number, string][]} */
export const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, i) => [from + i, String(from + i)]);

export const playersField = () => field("Players", select("players", range(3, 8), 4));

/** @type {[Api.BotLevel, string][]} */
const LEVELS = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["expert", "Expert"],
];

export const levelSelect = () => select("bot_level", LEVELS, "normal");

/** The default is the server's own, so that quick matches meet those from other clients. */
export const turnField = () =>
  field(
    "Time for a turn",
    select(
      "turn_seconds",
      TURN_SECONDS.map((seconds) => [seconds, duration(seconds)]),
      3 * 86400,
    ),
  );
