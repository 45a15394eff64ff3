// One person's stats and public games.

import { find, get } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { awayUntil, markedName } from "../../game/words.js";
import { h, paragraph, quiet, redraw, stack } from "../../lib/dom.js";
import { number, plural, signed } from "../../lib/format.js";
import { panel } from "../../ui/controls.js";
import { drawGameList } from "../../ui/games/game-list.js";
import { linePlot } from "../../ui/history/line-plot.js";
import { userActions } from "../../ui/moderation.js";
import { pagedList } from "../../ui/paged-list.js";

const OWN_TOTALS =
  "Your totals count all your finished games. Others see only the public ones counted. ";
const PUBLIC_TOTALS = "The totals count finished public games only. ";

/** @type {(stats: Api.Stats, isOwn: boolean) => HTMLElement} */
function figures({ rating, provisional, rank, rated_games, games, wins, rounds, score }, isOwn) {
  const all = [
    [rating !== null && provisional ? "Early rating" : "Rating", rating ?? "Not yet"],
    ["Rank", rank ? number(rank) : "Not yet"],
    ["Rated games", number(rated_games)],
    [isOwn ? "All games" : "Public games", number(games)],
    ["Wins", number(wins)],
    ["Rounds played", number(rounds)],
    ["Total score", signed(score)],
  ];
  return h(
    "dl",
    { class: "figures" },
    all.map(([name, value]) => h("div", { class: "panel" }, h("dt", {}, name), h("dd", {}, value))),
  );
}

/** @param {Api.Rating[]} ratings Newest first. */
function ratingPlot(ratings) {
  const points = ratings.map(({ at, rating }) => ({ at, value: rating })).reverse();
  return (
    points.length > 1 &&
    panel("Rating", linePlot(`Rating, from ${points[0].value} to ${ratings[0].rating}`, points))
  );
}

/** @param {Api.Opponent | null} record */
const headToHead = (record) =>
  record !== null &&
  record.games > 0 &&
  panel(
    "You against them",
    paragraph(
      `Of ${plural(record.games, "game")}, you finished ahead in ${number(record.ahead)}, level in ${number(record.level)} and behind in ${number(record.behind)}.`,
    ),
    h("a", { href: `/games?with=${record.user.username}` }, "See those games"),
  );

/** @param {import("../../lib/navigation.js").Page} page */
export default async function playerView({ id, signal, show }) {
  /** @type {Api.User | null} */
  const user = await find(`/users/${id}`, signal);
  if (!user) throw new Error(`There is no player called ${id}.`);
  const { username, owner, guest, created_at } = user;
  const isOwn = user.id === currentUser()?.id;
  const totals = stack();
  const games = await pagedList(
    `/games?player=${username}&status=waiting,active,finished&limit=12`,
    signal,
    (/** @type {Api.Game} */ game) => game.id,
    async (element, items) => {
      /** @type {[Api.Stats, Api.Page<Api.Rating>, Api.Opponent | null]} */
      const [stats, ratings, record] = await Promise.all([
        get(`/users/${username}/stats`, signal),
        get(`/users/${username}/ratings?limit=200`, signal),
        currentUser() && get(`/me/opponents/${username}`, signal),
      ]);
      redraw(totals, [stats, record], () => [
        figures(stats, isOwn),
        ratingPlot(ratings.items),
        headToHead(record),
      ]);
      drawGameList(element, items, "No public games yet.", user.id);
    },
  );
  const since = new Date(created_at).toLocaleDateString("en", { month: "long", year: "numeric" });
  show(
    markedName(user),
    h(
      "div",
      { class: "page medium" },
      h(
        "div",
        {},
        h("h1", {}, h("bdi", {}, markedName(user))),
        quiet(
          `@${username} · ${guest ? "a guest" : "playing"} since ${since}`,
          owner && [" · a bot run by ", h("a", { href: `/players/${owner}` }, `@${owner}`)],
          awayUntil(user) && ` · away until ${awayUntil(user)}`,
        ),
      ),
      await userActions(user, signal),
      totals,
      quiet(
        isOwn ? OWN_TOTALS : PUBLIC_TOTALS,
        h("a", { href: user.bot ? "/leaderboard?pool=bots" : "/leaderboard" }, "The leaderboard"),
        " says which games count for a rating.",
      ),
      h("section", {}, h("h2", {}, "Public games"), games.element),
    ),
  );
}
