// Why the user is not in a game that they may have been in.

import { checkForEmail } from "../client/email-support.js";
import { hasLeft, isHost, isInvited } from "../client/my-games.js";
import { currentUser } from "../client/session.js";
import { departureWords, findInvitation, isRemoval } from "../game/absence.js";
import { knownGame, unfollow } from "../game/followed.js";
import { invitationTitle } from "../game/words.js";
import { fill, h, narrowPage, paragraph, quiet } from "../lib/dom.js";
import { detour } from "../lib/navigation.js";
import { toast } from "../ui/shell.js";
import { announceOnward } from "./onward.js";

/** The offer of a mailed link is shown above this view. @param {import("../lib/navigation.js").Page["show"]} show */
function askToSignIn(show) {
  const title = "Sign in to see this game";
  const words = paragraph("A private game is shown only to its players.");
  const link = h("a", { class: "button", href: detour("/sign-in") }, "See all ways to sign in");
  show(title, narrowPage(title, words, link));
}

/** The view for a game that the server hides from the user. @param {import("../lib/navigation.js").Page} page */
export async function explainAbsence({ id, signal, show }) {
  const invitation = await findInvitation(id, signal);
  const title = invitation ? invitationTitle(invitation) : knownGame(id)?.title;
  // The reader of a turn's mail must not be told that their game may not exist.
  if (!title && !currentUser() && (await checkForEmail())) return askToSignIn(show);
  const content = title
    ? [
        paragraph(departureWords(invitation)),
        quiet("The table is private, so only those at it can see it."),
        h("a", { class: "button", href: "/new" }, "Open a new table"),
      ]
    : [
        paragraph("There is no such game, or it is private and you are not in it."),
        currentUser()?.guest !== false &&
          h("a", { class: "button primary", href: detour("/sign-in") }, "Sign in"),
      ];
  const heading = title ?? "That game cannot be shown";
  show(heading, narrowPage(heading, content));
  unfollow(id);
}

/**
 * Tells a viewer why they are no longer in a game. A public game stays visible to them.
 * @param {import("../game/live-game.js").LiveGame} live
 * @param {AbortSignal} signal
 * @param {() => void} onChange
 */
export function createDeparture(live, signal, onChange) {
  const { id, tournament_id } = live.latest;
  const element = h("div", { class: "banner", role: "status" });
  let wasIn = knownGame(id) !== undefined;
  let isOut = false;
  /** @type {Api.Invitation | null | undefined} */
  let invitation;

  async function lookUp() {
    const found = await findInvitation(id, signal);
    if (!isOut) return;
    invitation = found;
    if ((wasIn || isRemoval(found)) && live.latest.status !== "cancelled") {
      fill(element, paragraph(departureWords(found)));
      unfollow(id);
    }
    onChange();
  }

  function draw() {
    const [game, wasOut] = [live.latest, isOut];
    if (tournament_id) {
      isOut = !game.you || hasLeft(game);
      if (isOut && !wasOut) announceOnward(element, game, signal);
      return;
    }
    isOut = !game.you && !isInvited(game) && !isHost(game);
    if (!isOut) {
      [wasIn, invitation] = [true, isInvited(game) ? null : undefined];
      fill(element);
    } else if (!wasOut && (wasIn || game.status === "waiting")) {
      invitation = undefined;
      lookUp().catch(toast);
    }
  }

  return { element, draw, invitation: () => invitation };
}
