// The rated players, best first.

import { currentUser } from "../client/session.js";
import { fill, h, spoken } from "../lib/dom.js";
import { number, plural } from "../lib/format.js";
import { dataTable } from "../ui/controls.js";
import { pagedList } from "../ui/paged-list.js";
import { playerLink } from "../ui/player-link.js";

const RATED =
  "A game is rated if it is public and shuffled, and everyone at the table has signed up: no bots and no guests.";

/** @param {Api.RankedStats} stats */
function row({ rank, user, rating, rated_games, games, wins }) {
  const isMine = user.id === currentUser()?.id;
  return [
    h(
      "div",
      { class: isMine ? "ranked mine" : "ranked" },
      h("span", { class: "rank", "data-rank": rank }, spoken("Rank "), number(rank)),
      h("bdi", {}, playerLink(user, user.display_name)),
      h(
        "small",
        {},
        `${isMine ? "You" : user.username} · won ${number(wins)} of ${plural(games, "game")}`,
      ),
    ),
    h("b", {}, rating),
    number(rated_games),
  ];
}

/** @param {Api.RankedStats[]} players */
const ranking = (players) =>
  h(
    "div",
    { class: "stack" },
    h("p", { class: "quiet" }, `${RATED} Ratings start near 1500. Wins count games of every kind.`),
    h(
      "div",
      { class: "panel ranking" },
      dataTable(["Player", "Rating", "Rated games"], players.map(row), "Leaderboard"),
    ),
  );

const nobody = () =>
  h(
    "div",
    { class: "empty unranked" },
    h("h2", {}, "Nobody has a rating yet"),
    h("p", {}, RATED),
    currentUser()?.guest === false
      ? h("a", { class: "button primary", href: "/lobby" }, "Find a game")
      : h("a", { class: "button primary", href: "/sign-up?next=/lobby" }, "Sign up to be rated"),
  );

/** @param {import("../lib/navigation.js").Page} page */
export default async function leaderboardView({ signal, show }) {
  const list = await pagedList(
    "/leaderboard?limit=50",
    signal,
    (/** @type {Api.RankedStats} */ { user }) => user.id,
    (element, players) => fill(element, players.length ? ranking(players) : nobody()),
  );
  show("Leaderboard", h("div", { class: "page medium" }, h("h1", {}, "Leaderboard"), list));
}
