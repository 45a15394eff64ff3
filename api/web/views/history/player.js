// One person's stats and public games.

import { find, get } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { awayUntil, markedName } from "../../game/words.js";
import { h, paragraph, quiet, redraw, stack } from "../../lib/dom.js";
import { number, signed } from "../../lib/format.js";
import { locale, rich, t } from "../../lib/messages.js";
import { panel } from "../../ui/controls.js";
import { drawGameList } from "../../ui/games/game-list.js";
import { linePlot } from "../../ui/history/line-plot.js";
import { userActions } from "../../ui/moderation.js";
import { pagedList } from "../../ui/paged-list.js";

/** @type {(stats: Api.Stats, isOwn: boolean) => HTMLElement} */
function figures({ rating, provisional, rank, rated_games, games, wins, rounds, score }, isOwn) {
  const all = [
    [
      rating !== null && provisional ? t("player-early-rating") : t("player-rating"),
      rating ?? t("player-not-yet"),
    ],
    [t("player-rank"), rank ? number(rank) : t("player-not-yet")],
    [t("player-rated"), number(rated_games)],
    [isOwn ? t("player-all") : t("player-public"), number(games)],
    [t("player-wins"), number(wins)],
    [t("player-rounds"), number(rounds)],
    [t("player-score"), signed(score)],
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
    panel(
      t("player-rating"),
      linePlot(
        t("player-plot", { first: String(points[0].value), last: String(ratings[0].rating) }),
        points,
      ),
    )
  );
}

/** @param {Api.Opponent | null} record */
const headToHead = (record) =>
  record !== null &&
  record.games > 0 &&
  panel(
    t("player-versus"),
    paragraph(
      t("player-record", {
        games: record.games,
        ahead: record.ahead,
        level: record.level,
        behind: record.behind,
      }),
    ),
    h("a", { href: `/games?with=${record.user.username}` }, t("player-see-games")),
  );

/** @param {import("../../lib/navigation.js").Page} page */
export default async function playerView({ id, signal, show }) {
  /** @type {Api.User | null} */
  const user = await find(`/users/${id}`, signal);
  if (!user) throw new Error(t("player-unknown", { name: id }));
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
      drawGameList(element, items, t("player-no-games"), user.id);
    },
  );
  const away = awayUntil(user);
  const since = new Date(created_at).toLocaleDateString(locale, { month: "long", year: "numeric" });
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
          `@${username} · ${t("player-since", { guest, month: since })}`,
          owner && [
            " · ",
            rich("player-owner", { owner: h("a", { href: `/players/${owner}` }, `@${owner}`) }),
          ],
          away && ` · ${t("player-away", { time: away })}`,
        ),
      ),
      await userActions(user, signal),
      totals,
      quiet(
        t(isOwn ? "player-own-totals" : "player-totals"),
        " ",
        rich("player-see-rule", {
          link: h(
            "a",
            { href: user.bot ? "/leaderboard?pool=bots" : "/leaderboard" },
            t("player-leaderboard"),
          ),
        }),
      ),
      h("section", {}, h("h2", {}, t("player-public")), games.element),
    ),
  );
}
