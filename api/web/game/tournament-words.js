// Tournaments in words.

import { dayAndTime, listed, moment } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { markedName } from "./words.js";

/** @param {Api.Tournament} tournament */
export const takesEntries = ({ status, stage, stages }) =>
  status === "waiting" || (status === "active" && stage < stages);

/** @param {Api.Tournament} tournament */
export function mayEnter(tournament) {
  const { you, pool, players, max_players } = tournament;
  const hasRoom = takesEntries(tournament) && players < max_players;
  return hasRoom && pool !== "bots" && !you?.entered && !you?.removed;
}

export const REMOVED = t("cup-removed");

/** Why the user is out of the tournament, if they did not choose to leave. @param {Api.Tournament} tournament */
export function exclusionWords({ you, schedule }) {
  if (you?.removed) return schedule ? t("league-removed") : REMOVED;
  if (!you?.withdrawn_reason) return null;
  if (you.withdrawn_reason !== "absent") return t("cup-withdrawn");
  return schedule ? t("league-absent") : t("cup-absent");
}

/** Says whether a former entrant can enter again, unless the tournament has ended. @param {Api.Tournament} tournament */
export function returnWords(tournament) {
  const { you, stage, finished_at, schedule } = tournament;
  if (finished_at) return null;
  if (you?.removed) return t("entry-barred");
  if (mayEnter(tournament))
    return schedule ? t("league-return") : t("cup-return", { stage: stage + 1 });
  if (takesEntries(tournament)) return t("entry-return-full");
  return schedule ? t("league-return-late") : t("cup-return-late");
}

/** @type {Record<string, string>} */
const EARLY_ENDS = {
  ended_by_organiser: t("cup-end-organiser"),
  organiser_left: t("cup-end-gone"),
  too_few_entrants: t("cup-end-few"),
  expired: t("cup-end-expired"),
};

/** Why the tournament ended early. Null if it did not. @param {Api.Tournament} tournament */
export function endWords({ end_reason, status, schedule }) {
  if (!end_reason) return null;
  if (status === "cancelled" && end_reason === "ended_by_organiser")
    return schedule ? t("league-cancelled") : t("cup-cancelled");
  return EARLY_ENDS[end_reason] ?? t("cup-end-early");
}

/** For an unfinished season. @param {Api.Tournament} league */
function seasonProgress({ stage, stages, games_in_play, next_stage_at }) {
  if (games_in_play) return t("league-in-play", { stage, stages });
  if (!next_stage_at) return t("league-game-over", { stage, stages });
  return t("league-starts", { stage: stage + 1, stages, time: dayAndTime(next_stage_at) });
}

/** How far the tournament has got, and what it is waiting for. @param {Api.Tournament} tournament */
export function tournamentProgress(tournament) {
  const { status, stage, stages, games_in_play, advance, starts_at, winners } = tournament;
  if (status === "cancelled") return t("cup-called-off");
  if (status === "finished") {
    const names = winners.slice(0, 3).map((user) => `\u2068${markedName(user)}\u2069`);
    const others = winners.length > 3 ? [t("cup-others", { count: winners.length - 3 })] : [];
    return winners.length
      ? t("cup-won-by", { winners: listed([...names, ...others]), count: winners.length })
      : t("cup-no-winner");
  }
  if (tournament.schedule) return seasonProgress(tournament);
  if (status === "waiting")
    return starts_at ? t("cup-starts", { time: moment(starts_at) }) : t("cup-waiting");
  if (games_in_play) return t("cup-in-play", { stage, stages, count: games_in_play });
  const isHeld = advance === "manual" && stage < stages;
  return t(isHeld ? "cup-stage-held" : "cup-stage-over", { stage, stages });
}
