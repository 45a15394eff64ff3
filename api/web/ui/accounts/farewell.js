// Warnings of what a user would lose by signing out or deleting their account.

import { canSignInByEmail, sendsEmail } from "../../client/email-support.js";
import { hasLeft, isLoaded, myGames } from "../../client/my-games.js";
import { plural } from "../../lib/format.js";

/** A warning about the user's unfinished games, or false if they have none. */
export function gamesWarning() {
  const count = myGames().filter((game) => game.you && !hasLeft(game)).length;
  const games = isLoaded() ? plural(count, "unfinished game") : "any unfinished games";
  return (
    (count > 0 || !isLoaded()) &&
    `You will leave ${games}. Bots will play on for you, and any table that you opened and that is still waiting will close, unless it is a quick match.`
  );
}

/** @param {Api.Me} guest */
function emailAdvice({ email, email_refused }) {
  if (!email) return "You can also keep them by confirming an email address under Account.";
  return email_refused
    ? `Mail to ${email} was refused, so that address cannot bring you back. Mend it under Account.`
    : `You can also keep them by tapping the link that was mailed to ${email}.`;
}

/**
 * `hasWayBack` is null if the server has not yet said.
 * @type {(guest: Api.Me, hasWayBack: boolean | null) => (string | false)[]}
 */
export function guestWarnings(guest, hasWayBack) {
  const { chips, email, has_recovery_code } = guest;
  if (canSignInByEmail(guest))
    return [
      `Your games will go on. To come back to them, ask for a link to be mailed to ${email}.`,
    ];
  if (hasWayBack || has_recovery_code)
    return [
      `A guest has no password. Your games will go on, but only your ${has_recovery_code ? "recovery code" : "personal token or app"} will reach them.`,
    ];
  return [
    `A guest cannot sign in again, so you will lose your history and ${plural(chips.balance, "chip")}. To keep them, sign up instead.`,
    sendsEmail() && emailAdvice(guest),
    gamesWarning(),
    "You will also leave any tournament, and one that needs you to run it will end.",
    hasWayBack === null && "None of this happens if a personal token or an app plays for you.",
  ];
}
