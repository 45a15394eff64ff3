// The user's tournaments, and the public ones.

import { currentUser } from "../../client/session.js";
import { actions, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { tournamentSection } from "../../ui/tournament-list.js";

/** @param {import("../../lib/navigation.js").Page} page */
export default async function tournamentsView({ signal, show }) {
  const nothing = t("cup-list-empty");
  const sections = await Promise.all([
    currentUser() && tournamentSection(t("cup-list-yours"), "/me/tournaments?limit=12", signal),
    tournamentSection(t("cup-list-open"), "/tournaments?status=waiting,active&limit=12", signal, {
      whenEmpty: nothing,
    }),
    tournamentSection(t("cup-list-finished"), "/tournaments?status=finished&limit=6", signal),
  ]);
  show(
    t("cup-list-title"),
    h(
      "div",
      { class: "page" },
      h(
        "div",
        { class: "page-head" },
        h("h1", {}, t("cup-list-title")),
        actions(
          h("a", { class: "button primary", href: "/tournaments/weekly" }, t("weekly-link")),
          h("a", { class: "button", href: "/tournaments/new" }, t("cup-new")),
        ),
      ),
      sections,
    ),
  );
}
