// Where a tournament's invite link leads.

import { find } from "../../client/request.js";
import { recall } from "../../game/remembered.js";
import { takesEntries } from "../../game/tournament-words.js";
import { h, narrowPage, paragraph } from "../../lib/dom.js";
import { detour, go } from "../../lib/navigation.js";
import { every } from "../../lib/timing.js";
import { createEntry } from "../../tournament/entry.js";
import { createHeading } from "../../tournament/heading.js";

const DEAD = "This invite link no longer works";

const deadLink = () =>
  narrowPage(
    DEAD,
    paragraph("The tournament has begun its last stage, or has ended."),
    h("a", { class: "button", href: detour("/sign-in") }, "Sign in, if you are in it"),
  );

/** @param {import("../../lib/navigation.js").Page} page */
export default async function enterView({ id, signal, show }) {
  const path = `/tournament-invites/${id}`;
  const [heading, entry] = [createHeading(), createEntry(path, refresh)];
  const rules = paragraph(h("a", { href: detour("/how-to-play") }, "How to play"));
  const element = h("div", { class: "page narrow" }, heading.element, entry.element, rules);

  async function refresh() {
    /** @type {Api.Tournament | null} */
    const tournament = await find(path, signal);
    const known = recall(id);
    if (!tournament && known) return go(`/tournaments/${known.id}`, { replace: true });
    if (!tournament) return show(DEAD, deadLink());
    // A user who can see the tournament without the code is sent to its own page.
    if (tournament.invite_code || !takesEntries(tournament))
      return go(`/tournaments/${tournament.id}`, { replace: true });
    heading.draw(tournament);
    entry.draw(tournament);
    if (!element.isConnected) show(tournament.name, element);
  }

  await refresh();
  await every(4000, signal, () => element.isConnected && refresh());
}
