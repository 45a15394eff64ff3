// Warnings of what a user would lose by signing out or deleting their account.

import { canSignInByEmail, sendsEmail } from "../../client/email-support.js";
import { hasLeft, isLoaded, myGames } from "../../client/my-games.js";
import { sentences } from "../../lib/format.js";
import { t } from "../../lib/messages.js";

/** A warning about the user's unfinished games, or false if they have none. */
export function gamesWarning() {
  const count = myGames().filter((game) => game.you && !hasLeft(game)).length;
  if (!isLoaded()) return sentences(t("account-leave-any"), t("account-bots-play-on"));
  return count > 0 && sentences(t("account-leave-games", { count }), t("account-bots-play-on"));
}

/** @param {Api.Me} guest */
function emailAdvice({ email, email_refused }) {
  if (!email) return t("account-keep-by-email");
  return email_refused
    ? t("account-keep-refused", { email })
    : t("account-keep-by-link", { email });
}

/**
 * `hasWayBack` says if the guest can sign in again, or is null if unknown.
 * @type {(guest: Api.Me, hasWayBack: boolean | null) => (string | false)[]}
 */
export function guestWarnings(guest, hasWayBack) {
  const { chips, email, has_recovery_code } = guest;
  if (canSignInByEmail(guest)) return [t("account-back-by-email", { email: email ?? "" })];
  if (hasWayBack || has_recovery_code)
    return [t(has_recovery_code ? "account-back-by-code" : "account-back-by-token")];
  return [
    t("account-guest-loses", { count: chips.balance }),
    sendsEmail() && emailAdvice(guest),
    gamesWarning(),
    t("account-leave-tournaments"),
    hasWayBack === null && t("account-unless-token"),
  ];
}
