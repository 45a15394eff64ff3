// Public tables: to be matched with, to join, or to watch.

import { get } from "../client/request.js";
import { quickMatch } from "../client/seating.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { every } from "../lib/timing.js";
import { form, nameField, panel } from "../ui/controls.js";
import { drawGameList } from "../ui/game-list.js";
import { chosenSettings, playersField, turnField } from "../ui/settings-fields.js";

const SECTIONS = [
  [
    "Open tables",
    "status=waiting&limit=50",
    "Nobody is waiting. A quick match opens a table for the next person.",
  ],
  ["Watch a game", "status=active&limit=12", "No public game is in play."],
  ["Just finished", "status=finished&limit=6", "No public game has finished yet."],
];

/** @param {import("../lib/navigation.js").Page} page */
export default async function lobbyView({ signal, show }) {
  const lists = SECTIONS.map(() => h("div"));
  const refresh = () =>
    Promise.all(
      SECTIONS.map(async ([, query, whenEmpty], place) => {
        /** @type {Api.Page<Api.Game>} */
        const { items } = await get(`/games?${query}`, signal);
        drawGameList(lists[place], items, whenEmpty);
      }),
    );
  const match = form(
    "Quick match",
    async (value, data) =>
      go(`/games/${(await quickMatch(chosenSettings(data), value("display_name").trim())).id}`),
    h("div", { class: "fields" }, nameField(), playersField(), turnField()),
  );

  await refresh();
  show(
    "Lobby",
    h(
      "div",
      { class: "page" },
      h(
        "div",
        { class: "page-head" },
        h("h1", {}, "Lobby"),
        h("a", { class: "button", href: "/new" }, "New table"),
      ),
      panel("Sit down with whoever is here", match),
      SECTIONS.map(([title], place) => h("section", {}, h("h2", {}, title), lists[place])),
    ),
  );
  await every(4000, signal, refresh);
}
