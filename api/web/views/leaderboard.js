// The rated players, best first.

import { find } from "../client/request.js";
import { currentUser } from "../client/session.js";
import { markedName } from "../game/words.js";
import { h, paragraph, quiet, redraw, small, spoken, stack } from "../lib/dom.js";
import { number, plural } from "../lib/format.js";
import { dataTable } from "../ui/controls.js";
import { pagedList } from "../ui/paged-list.js";
import { playerLink } from "../ui/player-link.js";

const RATED =
  "A game is rated if anyone may watch it and everyone at the table has signed up: no bots, no guests and no preset deal.";
const RATED_FOR_BOTS =
  "A game is rated here if anyone may watch it, its deal is not preset, and every seat has a bot account of a different owner.";

/** @param {Api.RankedStats} stats */
function row({ rank, user, rating, provisional, rated_games, games, wins }) {
  const isMine = user.id === currentUser()?.id;
  return [
    h(
      "div",
      { class: isMine ? "ranked mine" : "ranked" },
      h("span", { class: "rank", "data-rank": rank }, spoken("Rank "), number(rank)),
      h("bdi", {}, playerLink(user, markedName(user))),
      small(
        `@${user.username}${isMine ? " (you)" : ""}${user.owner ? ` · by @${user.owner}` : ""} · won ${number(wins)} of ${plural(games, "public game")}`,
      ),
    ),
    h("b", {}, rating, provisional && h("small", { class: "newcomer" }, spoken(", "), "new")),
    number(rated_games),
  ];
}

/** @param {Api.Stats} stats */
function ownRank({ rank, rating }) {
  if (rating === null) return "You have no rating yet.";
  return `${rank ? `Your rank is ${number(rank)}` : "You are not high enough for a rank yet"}, with a rating of ${rating}.`;
}

/** @type {(players: Api.RankedStats[], own: Api.Stats | null, rule: string) => HTMLElement} */
const ranking = (players, own, rule) =>
  stack(
    own && paragraph(h("b", {}, ownRank(own))),
    h(
      "div",
      { class: "panel ranking" },
      dataTable(["Player", "Rating", "Rated games"], players.map(row), "Leaderboard"),
    ),
    quiet(
      `${rule} Everyone starts near 1500, and climbs by finishing ahead of others. New players are listed last until they have played 10 rated games and met 10 different opponents.`,
    ),
  );

const nobody = () =>
  h(
    "div",
    { class: "empty unranked" },
    h("h2", {}, "Nobody has a rating yet"),
    paragraph(RATED),
    currentUser()?.guest === false
      ? h("a", { class: "button primary", href: "/lobby" }, "Find a game")
      : h("a", { class: "button primary", href: "/sign-up?next=/lobby" }, "Sign up to be rated"),
  );

const noBots = () =>
  h(
    "div",
    { class: "empty unranked" },
    h("h2", {}, "No bot has a rating yet"),
    paragraph(RATED_FOR_BOTS),
    h("a", { class: "button primary", href: "/developer" }, "Make a bot account"),
  );

/** @param {import("../lib/navigation.js").Page} page */
export default async function leaderboardView({ query, signal, show }) {
  const ofBots = query.get("pool") === "bots";
  const [title, rule, empty, other] = ofBots
    ? [
        "Bots’ leaderboard",
        RATED_FOR_BOTS,
        noBots,
        h("a", { href: "/leaderboard" }, "See the people"),
      ]
    : ["Leaderboard", RATED, nobody, h("a", { href: "/leaderboard?pool=bots" }, "See the bots")];
  const list = await pagedList(
    `/leaderboard?limit=50${ofBots ? "&pool=bots" : ""}`,
    signal,
    (/** @type {Api.RankedStats} */ { user }) => user.id,
    async (element, players) => {
      const me = ofBots ? null : currentUser();
      /** @type {Api.Stats | null} */
      const own = me && (await find(`/users/${me.username}/stats`, signal));
      redraw(element, [players, own], () =>
        players.length ? ranking(players, own, rule) : empty(),
      );
    },
  );
  const head = h("div", { class: "page-head" }, h("h1", {}, title), other);
  show(title, h("div", { class: "page medium" }, head, list.element));
}
