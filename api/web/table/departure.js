// Why the user is not in a game that they may have been in.

import { checkForEmail } from "../client/email-support.js";
import { hasLeft, isHost, isInvited } from "../client/my-games.js";
import { currentUser } from "../client/session.js";
import { departureWords, findInvitation, isRemoval } from "../game/absence.js";
import { knownGame, unfollow } from "../game/followed.js";
import { invitationTitle } from "../game/words.js";
import { fill, h, narrowPage, paragraph, quiet } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { detour } from "../lib/navigation.js";
import { toast } from "../ui/shell.js";
import { announceOnward } from "./onward.js";

/** `main.js` offers a sign-in link by email above this view. @param {import("../lib/navigation.js").Page["show"]} show */
function askToSignIn(show) {
  const title = t("table-sign-in-title");
  const words = paragraph(t("table-players-only"));
  const link = h("a", { class: "button", href: detour("/sign-in") }, t("table-sign-in-ways"));
  show(title, narrowPage(title, words, link));
}

/** The view for a game that the server hides from the user. @param {import("../lib/navigation.js").Page} page */
export async function explainAbsence({ id, signal, show }) {
  const invitation = await findInvitation(id, signal);
  const title = invitation ? invitationTitle(invitation) : knownGame(id)?.title;
  // A signed-out player may have come from a mail, so offer sign-in, not "not found".
  if (!title && !currentUser() && (await checkForEmail())) return askToSignIn(show);
  const content = title
    ? [
        paragraph(departureWords(invitation)),
        quiet(t("table-private")),
        h("a", { class: "button", href: "/new" }, t("table-open-new")),
      ]
    : [
        paragraph(t("table-unknown")),
        currentUser()?.guest !== false &&
          h("a", { class: "button primary", href: detour("/sign-in") }, t("table-sign-in")),
      ];
  const heading = title ?? t("table-hidden");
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
