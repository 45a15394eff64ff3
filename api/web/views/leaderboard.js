// The rated players, best first. The bot accounts' list also has the server's bots, at fixed ratings.

import { find } from "../client/request.js";
import { currentUser } from "../client/session.js";
import { markedName } from "../game/words.js";
import { h, paragraph, quiet, redraw, small, spoken, stack } from "../lib/dom.js";
import { number, sentences } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { dataTable } from "../ui/controls.js";
import { pagedList } from "../ui/paged-list.js";
import { playerLink } from "../ui/player-link.js";

const RATED = t("ranks-rule");

/** @param {Api.RankedStats} stats */
function row({ rank, user, rating, provisional, rated_games, games, wins }) {
  const isMine = user.id === currentUser()?.id;
  const name = `@${user.username}`;
  return [
    h(
      "div",
      { class: isMine ? "ranked mine" : "ranked" },
      h("span", { class: "rank", "data-rank": rank }, spoken(`${t("ranks-rank")} `), number(rank)),
      h("bdi", {}, playerLink(user, markedName(user))),
      small(
        isMine ? t("ranks-you", { name }) : name,
        user.owner && ` · ${t("ranks-owner", { owner: `@${user.owner}` })}`,
        ` · ${t("ranks-won", { wins, games })}`,
      ),
    ),
    h(
      "b",
      {},
      rating,
      provisional && h("small", { class: "newcomer" }, spoken(", "), t("ranks-new")),
    ),
    number(rated_games),
  ];
}

/** @param {Api.Mark} mark */
const markRow = ({ bot, rating }) => [
  h(
    "div",
    { class: "ranked", "data-extra": "mark" },
    h("span", { class: "rank" }),
    h("i", {}, t("bot-tag", { level: bot })),
    small(spoken(", "), t("ranks-mark")),
  ),
  h("b", {}, rating),
  "",
];

/**
 * Puts each mark (a server bot's rating) above the first player who is provisional or not rated
 * higher. Marks below all of `players` are shown only if `isWhole`.
 * @type {(players: Api.RankedStats[], marks: Api.Mark[], isWhole: boolean) => Child[][]}
 */
function rowsAmongMarks(players, marks, isWhole) {
  const rows = [];
  const waiting = [...marks];
  for (const player of players) {
    const isBelow = (/** @type {Api.Mark} */ mark) =>
      !player.provisional && (player.rating ?? 0) > mark.rating;
    const above = waiting.splice(0, waiting.filter((mark) => !isBelow(mark)).length);
    rows.push(...above.map(markRow), row(player));
  }
  return isWhole ? [...rows, ...waiting.map(markRow)] : rows;
}

/** @param {Api.Stats} stats */
function ownRank({ rank, rating }) {
  if (rating === null) return t("ranks-no-rating");
  return rank
    ? t("ranks-own", { rank, rating: String(rating) })
    : t("ranks-unranked", { rating: String(rating) });
}

/** @param {Child[][]} rows */
const table = (rows) =>
  h(
    "div",
    { class: "panel ranking" },
    dataTable([t("ranks-player"), t("ranks-rating"), t("ranks-rated")], rows, t("ranks-title")),
  );

/** @type {(players: Api.RankedStats[], own: Api.Stats | null) => HTMLElement} */
const ranking = (players, own) =>
  stack(
    own && paragraph(h("b", {}, ownRank(own))),
    table(players.map(row)),
    quiet(sentences(RATED, t("ranks-method"))),
  );

/** @type {(players: Api.RankedStats[], marks: Api.Mark[], isWhole: boolean) => HTMLElement} */
const ladder = (players, marks, isWhole) =>
  stack(
    paragraph(t("ranks-marks")),
    table(rowsAmongMarks(players, marks, isWhole)),
    quiet(sentences(t("ranks-bots-rule"), t("ranks-bots-method"))),
    !players.length && h("a", { class: "button primary", href: "/developer" }, t("ranks-make-bot")),
  );

const nobody = () =>
  h(
    "div",
    { class: "empty unranked" },
    h("h2", {}, t("ranks-nobody")),
    paragraph(RATED),
    currentUser()?.guest === false
      ? h("a", { class: "button primary", href: "/lobby" }, t("ranks-find"))
      : h("a", { class: "button primary", href: "/sign-up?next=/lobby" }, t("ranks-sign-up")),
  );

/** @param {import("../lib/navigation.js").Page} page */
export default async function leaderboardView({ query, signal, show }) {
  const ofBots = query.get("pool") === "bots";
  const [title, other] = ofBots
    ? [t("ranks-bots-title"), h("a", { href: "/leaderboard" }, t("ranks-see-people"))]
    : [t("ranks-title"), h("a", { href: "/leaderboard?pool=bots" }, t("ranks-see-bots"))];
  const list = await pagedList(
    `/leaderboard?limit=50${ofBots ? "&pool=bots" : ""}`,
    signal,
    (/** @type {Api.RankedStats} */ { user }) => user.id,
    async (element, players, lastPage) => {
      if (ofBots) {
        const { marks, next_cursor } = /** @type {Api.Leaderboard} */ (lastPage);
        const isWhole = !next_cursor;
        return redraw(element, [players, marks, isWhole], () => ladder(players, marks, isWhole));
      }
      const me = currentUser();
      /** @type {Api.Stats | null} */
      const own = me && (await find(`/users/${me.username}/stats`, signal));
      redraw(element, [players, own], () => (players.length ? ranking(players, own) : nobody()));
    },
  );
  const head = h("div", { class: "page-head" }, h("h1", {}, title), other);
  show(title, h("div", { class: "page medium" }, head, list.element));
}
