// Describes what happened in a game while the user was absent. Every view uses these words.

import { hasLeft } from "../client/my-games.js";
import { find } from "../client/request.js";
import { currentUser } from "../client/session.js";
import { t } from "../lib/messages.js";

/** Says how a bot or autoplay has played for the user, or returns null. @param {Api.Game} game */
export function absenceWords(game) {
  const { you, status, hold } = game;
  if (!you || game.round === null) return null;
  const isActive = status === "active";
  // In a tournament, `hasLeft` is also true of a player who was removed.
  if (hasLeft(game) && game.tournament_id)
    return isActive ? t("seat-excluded") : t("seat-was-excluded");
  if (hasLeft(game)) return isActive ? t("seat-left", { hold }) : t("seat-had-left");
  const { timeouts, forfeited } = game.seats[you.seat];
  if (forfeited) return t("seat-forfeited");
  if (you.autoplay_reason)
    return t(isActive ? "seat-late-auto" : "seat-was-late-auto", { timeouts });
  if (you.autoplay === "all" && isActive) return t("seat-all-auto");
  return timeouts > 0 ? t("seat-late", { timeouts }) : null;
}

/** @param {Pick<Api.Game, "cancel_reason" | "host"> & {seats?: Api.Seat[]}} game */
export function cancellationWords({ cancel_reason, host, seats }) {
  if (cancel_reason === "expired" && seats?.every(({ user }) => !user))
    return t("room-nobody-came");
  if (cancel_reason === "expired") return t("room-expired");
  return t("room-closed", { who: host.id === currentUser()?.id ? "you" : "other" });
}

/** @type {Record<string, string>} */
const INVITATION_ENDS = {
  declined: t("room-you-declined"),
  withdrawn: t("room-withdrawn"),
  game_started: t("room-missed"),
};

/** Whether the host has removed the user, who then cannot rejoin. @param {Api.Invitation | null} [invitation] */
export const isRemoval = (invitation) => Boolean(invitation?.removed);

/** Why the user is no longer in a game that they were in. @param {Api.Invitation | null} invitation */
export function departureWords(invitation) {
  // The server keeps every invitation that was not accepted. So a user with no invitation had a
  // seat and left.
  if (!invitation) return t("room-you-left");
  if (isRemoval(invitation)) return t("room-removed");
  if (invitation.status === "game_cancelled") return cancellationWords(invitation);
  return INVITATION_ENDS[invitation.status] ?? t("room-lapsed");
}

/** @type {(id: string, signal: AbortSignal) => Promise<Api.Invitation | null>} */
export const findInvitation = async (id, signal) =>
  currentUser() ? find(`/games/${id}/invitation`, signal) : null;
