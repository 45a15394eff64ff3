// Tournaments in words.

import { appearance } from "../lib/appearance.js";
import { duration, listed, moment, plural } from "../lib/format.js";
import { presetName } from "./presets.js";
import { markedName } from "./words.js";

/** @param {Api.Tournament} tournament */
export const takesEntries = ({ status, stage, stages }) =>
  status === "waiting" || (status === "active" && stage < stages);

/** How far it has got, and what it waits for. @param {Api.Tournament} tournament */
export function tournamentProgress(tournament) {
  const { status, stage, stages, games_in_play, advance, starts_at, winners } = tournament;
  if (status === "cancelled") return "Called off";
  if (status === "finished") {
    const names = winners.slice(0, 3).map((user) => `\u2068${markedName(user)}\u2069`);
    const others = winners.length > 3 ? [plural(winners.length - 3, "other")] : [];
    return winners.length ? `Won by ${listed([...names, ...others])}` : "Finished, with no winner";
  }
  if (status === "waiting")
    return starts_at ? `Starts ${moment(starts_at)}` : "Waiting for the organiser to start it";
  if (games_in_play)
    return `Stage ${stage} of ${stages} · ${plural(games_in_play, "table")} in play`;
  const isHeld = advance === "manual" && stage < stages;
  return `Stage ${stage} of ${stages} is over${isHeld ? " · the organiser starts the next" : ""}`;
}

/** @param {Api.Tournament} tournament */
export const tournamentSettings = (tournament) =>
  [
    plural(tournament.players, "entrant"),
    `${plural(tournament.stages, "stage")} of ${plural(tournament.rounds, "round")}`,
    `tables of ${tournament.table_size}`,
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

/** Why someone is no longer seated, if they are not. @param {Api.Standing} standing */
export const absence = ({ removed, withdrawn }) => (removed ? "removed" : withdrawn && "withdrawn");

/** The rank to colour a standing by, unless it cannot win. @param {Api.Standing} standing */
export const medal = ({ rank, points, removed }) => points > 0 && !removed && rank;
