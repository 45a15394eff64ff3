// Tournaments in words.

import { appearance } from "../lib/appearance.js";
import { dayAndTime, duration, listed, moment, number, plural } from "../lib/format.js";
import { presetName } from "./presets.js";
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

export const REMOVED = "You have been removed from this tournament.";

/** Why the user is out of the tournament, if they did not choose to leave. @param {Api.Tournament} tournament */
export function exclusionWords({ you, schedule }) {
  if (you?.removed) return schedule ? "You have been removed from this league." : REMOVED;
  if (!you?.withdrawn_reason) return null;
  if (you.withdrawn_reason !== "absent") return "You were withdrawn from this tournament.";
  return schedule
    ? "You were withdrawn from this league, because you missed three games running."
    : "You were withdrawn from this tournament, because you missed a whole game.";
}

/** Says whether a former entrant can enter again, unless the tournament has ended. @param {Api.Tournament} tournament */
export function returnWords(tournament) {
  const { you, stage, finished_at, schedule } = tournament;
  if (finished_at) return null;
  if (you?.removed) return "You cannot enter it again.";
  if (mayEnter(tournament))
    return schedule
      ? "Join again to play from the next game, with your points kept."
      : `Enter again to play from stage ${stage + 1}, with your points kept.`;
  if (takesEntries(tournament))
    return "It is full now, but you can enter again if a place comes free.";
  return schedule
    ? "The season’s last game has begun, so you can join again next season."
    : "Its last stage has begun, so it is too late to enter again.";
}

/** @type {Record<string, string>} */
const EARLY_ENDS = {
  ended_by_organiser: "The organiser ended it early.",
  organiser_left: "It could not go on, because its organiser is gone.",
  too_few_entrants: "It could not go on with fewer than two entrants.",
  expired: "It waited 60 days for the organiser to start a stage.",
};

/** Why the tournament ended early. Null if it did not. @param {Api.Tournament} tournament */
export function endWords({ end_reason, status, schedule }) {
  if (!end_reason) return null;
  if (status === "cancelled" && end_reason === "ended_by_organiser")
    return schedule
      ? "The organiser cancelled it before the first game."
      : "The organiser cancelled it before the first stage.";
  return EARLY_ENDS[end_reason] ?? "It ended early.";
}

/** How far a league's unfinished season has got. @param {Api.Tournament} league */
function seasonProgress({ stage, stages, games_in_play, next_stage_at }) {
  if (games_in_play) return `Game ${stage} of ${stages} is being played`;
  if (!next_stage_at) return `Game ${stage} of ${stages} is over`;
  return `Game ${stage + 1} of ${stages} starts on ${dayAndTime(next_stage_at)}`;
}

/** How far the tournament has got, and what it is waiting for. @param {Api.Tournament} tournament */
export function tournamentProgress(tournament) {
  const { status, stage, stages, games_in_play, advance, starts_at, winners } = tournament;
  if (status === "cancelled") return "Called off";
  if (status === "finished") {
    const names = winners.slice(0, 3).map((user) => `\u2068${markedName(user)}\u2069`);
    const others = winners.length > 3 ? [plural(winners.length - 3, "other")] : [];
    return winners.length ? `Won by ${listed([...names, ...others])}` : "Finished, with no winner";
  }
  if (tournament.schedule) return seasonProgress(tournament);
  if (status === "waiting")
    return starts_at ? `Starts ${moment(starts_at)}` : "Waiting for the organiser to start it";
  if (games_in_play)
    return `Stage ${stage} of ${stages} · ${plural(games_in_play, "table")} in play`;
  const isHeld = advance === "manual" && stage < stages;
  return `Stage ${stage} of ${stages} is over${isHeld ? " · the organiser starts the next" : ""}`;
}

/** Counts current entrants only, although the standings also list former ones who played. @param {Api.Tournament} tournament */
function entrantWords({ players, stage, finished_at }) {
  if (stage === 0) return plural(players, "entrant");
  return finished_at ? `${number(players)} stayed to the end` : `${number(players)} still in`;
}

/** @param {Api.Tournament} tournament */
export const tournamentSettings = (tournament) =>
  [
    (tournament.schedule || tournament.season > 1) && `Season ${tournament.season}`,
    tournament.schedule ? plural(tournament.players, "player") : entrantWords(tournament),
    `${plural(tournament.stages, tournament.schedule ? "game" : "stage")} of ${plural(tournament.rounds, "round")}`,
    !tournament.schedule && `tables of ${tournament.table_size}`,
    `${duration(tournament.turn_seconds)} a turn`,
    presetName(tournament.rules) ?? "house rules",
    tournament.pool === "bots" && "for bot accounts",
    tournament.visibility === "private" && "private",
  ]
    .flatMap((phrase) => (phrase ? phrase.replaceAll(" ", "\u00a0") : []))
    .join(" · ");

/** Whether someone else in the standings has a name that looks the same. @type {(user: Api.User, standings: Api.Standing[]) => boolean} */
export function hasNamesake({ id, display_name }, standings) {
  const own = appearance(display_name);
  return standings.some(({ user }) => user.id !== id && appearance(user.display_name) === own);
}

/** @param {Api.Standing} standing */
export const absence = ({ removed, withdrawn }) => (removed ? "removed" : withdrawn && "withdrawn");

/** False until a game has ended, because until then all ranks are equal. @param {Api.Standing[]} standings */
export const isRanked = (standings) => standings.some(({ games }) => games > 0);

/** The rank that colours a row, or false if the entrant cannot win. @param {Api.Standing} standing */
export const medal = ({ rank, points, removed }) => points > 0 && !removed && rank;
