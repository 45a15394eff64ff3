// The view for a tournament that the server hides from the user, who may be a former entrant.

import { find } from "../client/request.js";
import { currentUser } from "../client/session.js";
import { recall, rememberExit } from "../game/remembered.js";
import { mayEnter, REMOVED } from "../game/tournament-words.js";
import { actions, h, narrowPage, paragraph, quiet } from "../lib/dom.js";
import { detour } from "../lib/navigation.js";

const EXITS = {
  left: "You left this tournament.",
  removed: REMOVED,
  unknown: "You are no longer entered in this tournament.",
};

const forStranger = () => [
  paragraph("There is no such tournament, or it is private and you are not in it."),
  currentUser()?.guest !== false && [
    paragraph("If it is yours, sign in on this device. "),
    h("a", { class: "button primary", href: detour("/sign-in") }, "Sign in"),
  ],
];

/** @type {(known: import("../game/remembered.js").Remembered, signal: AbortSignal) => Promise<Child>} */
async function forFormerEntrant({ id, code, exit }, signal) {
  /** @type {Api.Tournament | null} */
  const tournament = code ? await find(`/tournament-invites/${code}`, signal) : null;
  const how = tournament?.you?.removed ? "removed" : exit;
  rememberExit(id, how);
  return [
    paragraph(EXITS[how ?? "unknown"]),
    quiet("It is private, so only those in it can see how it goes."),
    actions(
      tournament &&
        mayEnter(tournament) &&
        h("a", { class: "button primary", href: `/enter/${code}` }, "Enter again"),
      h("a", { class: "button", href: "/tournaments" }, "Other tournaments"),
    ),
  ];
}

/** @param {import("../lib/navigation.js").Page} page */
export async function showMissing({ id, signal, show }) {
  const known = recall(id);
  const title = known?.name ?? "That tournament cannot be shown";
  const content = known ? await forFormerEntrant(known, signal) : forStranger();
  show(title, narrowPage(title, content));
}
