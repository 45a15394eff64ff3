// The user's tournaments, and the public ones.

import { currentUser } from "../../client/session.js";
import { actions, h } from "../../lib/dom.js";
import { tournamentSection } from "../../ui/tournament-list.js";

/** @param {import("../../lib/navigation.js").Page} page */
export default async function tournamentsView({ signal, show }) {
  const nothing = "No public tournament is under way.";
  const sections = await Promise.all([
    currentUser() && tournamentSection("Yours", "/me/tournaments?limit=12", signal),
    tournamentSection("Open to all", "/tournaments?status=waiting,active&limit=12", signal, {
      whenEmpty: nothing,
    }),
    tournamentSection("Finished", "/tournaments?status=finished&limit=6", signal),
  ]);
  show(
    "Tournaments",
    h(
      "div",
      { class: "page" },
      h(
        "div",
        { class: "page-head" },
        h("h1", {}, "Tournaments"),
        actions(
          h("a", { class: "button primary", href: "/tournaments/weekly" }, "Start a weekly game"),
          h("a", { class: "button", href: "/tournaments/new" }, "New tournament"),
        ),
      ),
      sections,
    ),
  );
}
