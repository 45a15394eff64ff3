// The view for a tournament that the server hides from the user, who may be a former entrant.

import { find } from "../client/request.js";
import { currentUser } from "../client/session.js";
import { recall, rememberExit } from "../game/remembered.js";
import { mayEnter, REMOVED } from "../game/tournament-words.js";
import { actions, h, narrowPage, paragraph, quiet } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { detour } from "../lib/navigation.js";

const EXITS = {
  left: t("cup-left"),
  removed: REMOVED,
  unknown: t("cup-not-entered"),
};

const forStranger = () => [
  paragraph(t("cup-missing")),
  currentUser()?.guest !== false && [
    paragraph(t("cup-missing-yours")),
    h("a", { class: "button primary", href: detour("/sign-in") }, t("cup-sign-in")),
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
    quiet(t("cup-hidden")),
    actions(
      tournament &&
        mayEnter(tournament) &&
        h("a", { class: "button primary", href: `/enter/${code}` }, t("cup-enter-again")),
      h("a", { class: "button", href: "/tournaments" }, t("cup-see-others")),
    ),
  ];
}

/** @param {import("../lib/navigation.js").Page} page */
export async function showMissing({ id, signal, show }) {
  const known = recall(id);
  const title = known?.name ?? t("cup-missing-title");
  const content = known ? await forFormerEntrant(known, signal) : forStranger();
  show(title, narrowPage(title, content));
}
