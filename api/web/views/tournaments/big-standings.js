// A tournament's standings for a projector: large, with nothing to press.

import { find, get } from "../../client/request.js";
import { createPace } from "../../client/watch-tournament.js";
import { absence, hasNamesake, isRanked, medal } from "../../game/tournament-summary.js";
import { distinctName, markedName } from "../../game/words.js";
import { h, redraw, small } from "../../lib/dom.js";
import { number, signed } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { every } from "../../lib/timing.js";
import { createHeading } from "../../tournament/heading.js";
import { showMissing } from "../../tournament/missing.js";

/** The number of rows that fit in three columns on a wide screen. */
const SHOWN = 36;
const IN_A_COLUMN = 12;

/** @type {(standing: Api.Standing, _: number, all: Api.Standing[]) => HTMLElement} */
function line(standing, _, all) {
  const { rank, user, points, score, withdrawn } = standing;
  const name = hasNamesake(user, all) ? distinctName(user) : markedName(user);
  return h(
    "li",
    { class: withdrawn && "quiet" },
    h("span", { class: "rank", "data-rank": medal(standing) }, isRanked(all) && number(rank)),
    h("span", { class: "name" }, h("bdi", {}, name), withdrawn && ` · ${absence(standing)}`),
    h("b", {}, number(points), small(" ", t("standings-pts", { count: points }))),
    h("span", { class: "quiet" }, signed(score)),
  );
}

/** @param {import("../../lib/navigation.js").Page} page */
export default async function bigStandingsView(page) {
  const { id, signal, show } = page;
  const [heading, board, pace] = [createHeading(), h("div"), createPace(3000)];
  const element = h("div", { class: "page big-standings" }, heading.element, board);

  async function refresh() {
    /** @type {Api.Tournament | null} */
    const tournament = await find(`/tournaments/${id}`, signal);
    if (!tournament) return showMissing(page);
    /** @type {Api.Page<Api.Standing>} */
    const { items, next_cursor } = await get(`/tournaments/${id}/standings?limit=${SHOWN}`, signal);
    pace.note(tournament);
    heading.draw(tournament);
    const columns = Math.max(1, Math.ceil(items.length / IN_A_COLUMN));
    redraw(board, [items, !next_cursor], () => [
      h("ol", { "aria-label": t("standings-big-label"), "--columns": columns }, items.map(line)),
      h(
        "a",
        { href: `/tournaments/${id}` },
        next_cursor ? t("standings-see-all") : t("standings-back"),
      ),
    ]);
    if (!element.isConnected) show(tournament.name, element);
  }

  await refresh();
  await every(pace.wait, signal, () => element.isConnected && refresh());
}
