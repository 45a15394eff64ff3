// A tournament's standings, kept up to date.

import { currentUser } from "../client/session.js";
import { absence, hasNamesake, isRanked, medal } from "../game/tournament-summary.js";
import { markedName } from "../game/words.js";
import { h, redraw, small, spoken } from "../lib/dom.js";
import { hundredths, number, signed } from "../lib/format.js";
import { rich, t } from "../lib/messages.js";
import { dataTable } from "../ui/controls.js";
import { pagedList } from "../ui/paged-list.js";
import { playerLink } from "../ui/player-link.js";

/** Only the number is drawn, and the words around it are for screen readers. @param {number} rank */
const rankWords = (rank) =>
  rich("standings-rank", { rank: h("span", {}, number(rank)) }).map((part) =>
    typeof part === "string" ? spoken(part) : part,
  );

/** @type {(standing: Api.Standing, all: Api.Standing[], isLeague: boolean, control?: (standing: Api.Standing) => Child) => Child[]} */
function row(standing, all, isLeague, control) {
  const { rank, user, points, score, games, points_per_game } = standing;
  const isMine = user.id === currentUser()?.id;
  // A guest's generated username is shown only when it is needed to tell two people apart.
  const notes = [
    (!user.guest || hasNamesake(user, all)) && `@${user.username}`,
    isMine && t("standings-you"),
    games > 0 ? t("standings-games", { count: games }) : isRanked(all) && t("standings-no-games"),
    // A league shows the score as a note, as a phone has no room for a fourth column.
    isLeague && games > 0 && t("standings-own-score", { score: signed(score) }),
    absence(standing),
  ];
  return [
    h(
      "div",
      { class: isMine ? "ranked mine" : "ranked" },
      h("span", { class: "rank", "data-rank": medal(standing) }, isRanked(all) && rankWords(rank)),
      h("bdi", {}, playerLink(user, markedName(user))),
      small(notes.filter(Boolean).join(" · "), control?.(standing)),
    ),
    h("b", {}, number(points)),
    isLeague ? hundredths(points_per_game) : signed(score),
  ];
}

/**
 * @typedef {object} Options
 * @property {"this" | "all"} [seasons]
 * @property {() => ((standing: Api.Standing) => Child) | undefined} [controls] What the organiser gets on each row.
 * @property {(standings: Api.Standing[]) => void} [onLoad] Is given the rows each time they are read.
 */

/**
 * The list does not poll. Its page calls `refresh`.
 * @param {Api.Tournament} tournament
 * @param {AbortSignal} signal
 * @param {Options} options
 */
export const standingsList = ({ id, schedule }, signal, { seasons = "this", controls, onLoad }) =>
  pagedList(
    `/tournaments/${id}/standings?limit=50&seasons=${seasons}`,
    signal,
    (/** @type {Api.Standing} */ { user }) => user.id,
    (element, standings) => {
      const control = controls?.();
      const rows = () => standings.map((each) => row(each, standings, schedule !== null, control));
      const headings = [
        t("standings-player"),
        t("standings-points"),
        schedule ? t("standings-per-game") : t("standings-score"),
      ];
      const caption = seasons === "all" ? t("standings-all-title") : t("standings-title");
      redraw(element, [standings, Boolean(control)], () =>
        standings.length
          ? h("div", { class: "panel ranking" }, dataTable(headings, rows(), caption))
          : h("p", { class: "empty" }, t("standings-empty")),
      );
      onLoad?.(standings);
    },
    { isPolled: false },
  );
