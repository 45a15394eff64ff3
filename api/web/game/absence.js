// Describes what happened in a game while the user was absent. Every view uses these words.

import { hasLeft } from "../client/my-games.js";
import { find } from "../client/request.js";
import { currentUser } from "../client/session.js";
import { plural } from "../lib/format.js";

/** Says how a bot or autoplay has played for the user, or returns null. @param {Api.Game} game */
export function absenceWords(game) {
  const { you, status, hold } = game;
  if (!you || game.round === null) return null;
  const isActive = status === "active";
  // A tournament's game does not say whether its player left it or was removed.
  if (hasLeft(game) && game.tournament_id)
    return isActive
      ? "You are out of this game, which earns you no points. A bot plays your seat."
      : "You were out of this game, so it earned you no points. A bot played on.";
  if (hasLeft(game)) {
    const held = hold > 0 ? `, with ${plural(hold, "chip")} of yours held` : "";
    return isActive ? `You left. A bot plays your seat${held}.` : "You left, and a bot played on.";
  }
  const { timeouts, forfeited } = game.seats[you.seat];
  if (forfeited)
    return "You ran out of time and never moved, so you forfeited this game and were withdrawn from the tournament.";
  const missed = `You ran out of time on ${plural(timeouts, "turn")}`;
  if (you.autoplay_reason)
    return `${missed}, so autoplay ${isActive ? "plays" : "played"} for you.`;
  if (you.autoplay === "all" && isActive) return "Autoplay plays all your turns.";
  return timeouts > 0 ? `${missed}, and a bot moved for you.` : null;
}

/** @param {Pick<Api.Game, "cancel_reason" | "host"> & {seats?: Api.Seat[]}} game */
export function cancellationWords({ cancel_reason, host, seats }) {
  if (cancel_reason === "expired" && seats?.every(({ user }) => !user))
    return "The table closed, because nobody sat down in time.";
  if (cancel_reason === "expired") return "The table expired before it filled.";
  return `${host.id === currentUser()?.id ? "You" : "The host"} closed the table.`;
}

/** @type {Record<string, string>} */
const INVITATION_ENDS = {
  declined: "You declined the invitation.",
  withdrawn: "Your seat is no longer kept for you.",
  game_started: "The game started without you.",
};

/** Whether the host has removed the user, who then cannot rejoin. @param {Api.Invitation | null} [invitation] */
export const isRemoval = (invitation) => Boolean(invitation?.removed);

/** Why the user is no longer in a game that they were in. @param {Api.Invitation | null} invitation */
export function departureWords(invitation) {
  // The server keeps every invitation that was not accepted. So a user with no invitation had a
  // seat and left.
  if (!invitation) return "You left the table.";
  if (isRemoval(invitation)) return "The host removed you from this table.";
  if (invitation.status === "game_cancelled") return cancellationWords(invitation);
  return INVITATION_ENDS[invitation.status] ?? "Your invitation has ended.";
}

/** @type {(id: string, signal: AbortSignal) => Promise<Api.Invitation | null>} */
export const findInvitation = async (id, signal) =>
  currentUser() ? find(`/games/${id}/invitation`, signal) : null;
