// The user's games: those in progress, most urgent first and live, and then the finished ones.

import { myGames, onMyGames } from "../client/my-games.js";
import { get } from "../client/request.js";
import { currentUser } from "../client/session.js";
import { h } from "../lib/dom.js";
import { every } from "../lib/timing.js";
import { button } from "../ui/controls.js";
import { drawGameList } from "../ui/game-list.js";

/** @param {import("../lib/navigation.js").Page} page */
export default async function myGamesView({ signal, show }) {
  const [current, past] = [h("div"), h("div")];
  /** @type {Map<string, Api.Game>} */
  const finished = new Map();
  /** @type {string | null} */
  let cursor = null;
  const more = button("Show older games", loadFinished);

  function draw() {
    drawGameList(current, myGames(), "You have no game in progress.");
    const games = [...finished.values()].sort(
      (a, b) => Date.parse(b.updated_at) - Date.parse(a.updated_at),
    );
    drawGameList(past, games, "Games that you finish are kept here, to step through.");
    more.hidden = !cursor;
  }

  async function loadFinished() {
    const from = cursor ? `&cursor=${encodeURIComponent(cursor)}` : "";
    /** @type {Api.Page<Api.Game>} */
    const page = await get(`/me/games?status=finished&limit=20${from}`, signal);
    for (const game of page.items) finished.set(game.id, game);
    cursor = page.next_cursor;
    draw();
  }

  onMyGames((game) => {
    if (game?.status === "finished") finished.set(game.id, game);
    draw();
  }, signal);
  if (currentUser()) await loadFinished();
  draw();
  show(
    "My games",
    h(
      "div",
      { class: "page" },
      h(
        "div",
        { class: "page-head" },
        h("h1", {}, "My games"),
        h("a", { class: "button", href: "/new" }, "New table"),
      ),
      h("section", {}, h("h2", {}, "In progress"), current),
      h("section", {}, h("h2", {}, "Finished"), past),
      more,
    ),
  );
  await every(1000, signal, draw);
}
