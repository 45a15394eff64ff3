// A tournament's settings and standings in words. A game's page needs none of these.

import { appearance } from "../lib/appearance.js";
import { duration } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { presetLabel, presetName, variantName } from "./presets.js";
import { ruleWords } from "./words.js";

/** Counts current entrants only, although the standings also list former ones who played. @param {Api.Tournament} tournament */
function entrantWords({ players, stage, finished_at }) {
  if (stage === 0) return t("cup-entrants", { count: players });
  return t(finished_at ? "cup-stayed" : "cup-still-in", { count: players });
}

/** @param {Api.Tournament} tournament */
export function tournamentSettings(tournament) {
  const { schedule, season, players, stages, rounds, table_size, turn_seconds } = tournament;
  const { rules } = tournament;
  const preset = presetName(rules);
  const plainName = preset ? presetLabel(preset) : t("cup-house-rules");
  return [
    (schedule || season > 1) && t("league-season", { season }),
    schedule ? t("league-players", { count: players }) : entrantWords(tournament),
    t(schedule ? "league-length" : "cup-length", { count: stages, rounds }),
    !schedule && t("cup-table-size", { count: table_size }),
    t("cup-turn-time", { duration: duration(turn_seconds) }),
    ...(variantName(rules) ? ruleWords(rules) : [plainName]),
    tournament.pool === "bots" && t("cup-for-bots"),
    tournament.visibility === "private" && t("cup-private"),
  ]
    .flatMap((phrase) => (phrase ? phrase.replaceAll(" ", "\u00a0") : []))
    .join(" · ");
}

/** Whether someone else in the standings has a name that looks the same. @type {(user: Api.User, standings: Api.Standing[]) => boolean} */
export function hasNamesake({ id, display_name }, standings) {
  const own = appearance(display_name);
  return standings.some(({ user }) => user.id !== id && appearance(user.display_name) === own);
}

/** @param {Api.Standing} standing */
export const absence = ({ removed, withdrawn }) =>
  removed ? t("standings-removed") : withdrawn && t("standings-withdrawn");

/** False until a game has ended, because until then all ranks are equal. @param {Api.Standing[]} standings */
export const isRanked = (standings) => standings.some(({ games }) => games > 0);

/** The rank that colours a row. False if removed or without points. @param {Api.Standing} standing */
export const medal = ({ rank, points, removed }) => points > 0 && !removed && rank;
