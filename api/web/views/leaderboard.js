// The rated players, best first.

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
const RATED_FOR_BOTS = t("ranks-bots-rule");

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

/** @param {Api.Stats} stats */
function ownRank({ rank, rating }) {
  if (rating === null) return t("ranks-no-rating");
  return rank
    ? t("ranks-own", { rank, rating: String(rating) })
    : t("ranks-unranked", { rating: String(rating) });
}

/** @type {(players: Api.RankedStats[], own: Api.Stats | null, rule: string) => HTMLElement} */
const ranking = (players, own, rule) =>
  stack(
    own && paragraph(h("b", {}, ownRank(own))),
    h(
      "div",
      { class: "panel ranking" },
      dataTable(
        [t("ranks-player"), t("ranks-rating"), t("ranks-rated")],
        players.map(row),
        t("ranks-title"),
      ),
    ),
    quiet(sentences(rule, t("ranks-method"))),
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

const noBots = () =>
  h(
    "div",
    { class: "empty unranked" },
    h("h2", {}, t("ranks-no-bots")),
    paragraph(RATED_FOR_BOTS),
    h("a", { class: "button primary", href: "/developer" }, t("ranks-make-bot")),
  );

/** @param {import("../lib/navigation.js").Page} page */
export default async function leaderboardView({ query, signal, show }) {
  const ofBots = query.get("pool") === "bots";
  const [title, rule, empty, other] = ofBots
    ? [
        t("ranks-bots-title"),
        RATED_FOR_BOTS,
        noBots,
        h("a", { href: "/leaderboard" }, t("ranks-see-people")),
      ]
    : [
        t("ranks-title"),
        RATED,
        nobody,
        h("a", { href: "/leaderboard?pool=bots" }, t("ranks-see-bots")),
      ];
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
