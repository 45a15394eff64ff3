// Where a tournament's invite link leads.

import { find } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { createPace } from "../../client/watch-tournament.js";
import { recall } from "../../game/remembered.js";
import { takesEntries } from "../../game/tournament-words.js";
import { h, narrowPage, paragraph, redraw } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { detour, go } from "../../lib/navigation.js";
import { every } from "../../lib/timing.js";
import { createEntry } from "../../tournament/entry.js";
import { createHeading } from "../../tournament/heading.js";
import { whenPanel } from "../../tournament/league/when.js";

const DEAD = t("entry-dead-title");

const signInLink = () => h("a", { class: "button", href: detour("/sign-in") }, t("entry-sign-in"));

const deadLink = () =>
  narrowPage(DEAD, paragraph(t("entry-dead")), paragraph(t("entry-dead-weekly")), signInLink());

/** @param {import("../../lib/navigation.js").Page} page */
export default async function enterView({ id, signal, show }) {
  const path = `/tournament-invites/${id}`;
  const [heading, entry] = [createHeading({ leavesNextGame: true }), createEntry(path, refresh)];
  const [when, pace] = [h("div"), createPace(4000)];
  const rules = paragraph(h("a", { href: detour("/how-to-play") }, t("cup-how-to-play")));
  // A family keeps this link, so an entrant may open it on a new device, and must not enter twice.
  const wayBack = !currentUser() && paragraph(signInLink());
  const parts = [heading.element, when, entry.element, wayBack, rules];
  const element = h("div", { class: "page narrow" }, parts);

  async function refresh() {
    /** @type {Api.Tournament | null} */
    const tournament = await find(path, signal);
    const known = recall(id);
    if (!tournament && known) return go(`/tournaments/${known.id}`, { replace: true });
    if (!tournament) return show(DEAD, deadLink());
    // A user who can see the tournament without the code is sent to its own page.
    if (tournament.invite_code || !takesEntries(tournament))
      return go(`/tournaments/${tournament.id}`, { replace: true });
    pace.note(tournament);
    heading.draw(tournament);
    redraw(when, [tournament.schedule, tournament.next_stage_at], () => whenPanel(tournament));
    entry.draw(tournament);
    if (!element.isConnected) show(tournament.name, element);
  }

  await refresh();
  await every(pace.wait, signal, () => element.isConnected && refresh());
}
