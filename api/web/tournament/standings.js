// A tournament's standings, kept up to date.

import { currentUser } from "../client/session.js";
import { absence, hasNamesake, isRanked, medal } from "../game/tournament-words.js";
import { markedName } from "../game/words.js";
import { h, redraw, small, spoken } from "../lib/dom.js";
import { hundredths, number, plural, signed } from "../lib/format.js";
import { dataTable } from "../ui/controls.js";
import { pagedList } from "../ui/paged-list.js";
import { playerLink } from "../ui/player-link.js";

/** @type {(standing: Api.Standing, all: Api.Standing[], isLeague: boolean, control?: (standing: Api.Standing) => Child) => Child[]} */
function row(standing, all, isLeague, control) {
  const { rank, user, points, score, games, points_per_game } = standing;
  const isMine = user.id === currentUser()?.id;
  // A guest's generated username is shown only when it is needed to tell two people apart.
  const notes = [
    (!user.guest || hasNamesake(user, all)) && `@${user.username}`,
    isMine && "you",
    games > 0 ? plural(games, "game") : isRanked(all) && "no games",
    // A league's last column gives points per game, and a phone has no room for a fourth.
    isLeague && games > 0 && `score\u00a0${signed(score)}`,
    absence(standing),
  ];
  return [
    h(
      "div",
      { class: isMine ? "ranked mine" : "ranked" },
      h(
        "span",
        { class: "rank", "data-rank": medal(standing) },
        isRanked(all) && [spoken("Rank "), number(rank)],
      ),
      h("bdi", {}, playerLink(user, markedName(user))),
      small(notes.filter(Boolean).join(" · "), control?.(standing)),
    ),
    h("b", {}, points),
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
      const headings = ["Player", "Points", schedule ? "Per game" : "Score"];
      const caption = seasons === "all" ? "Standings over all seasons" : "Standings";
      redraw(element, [standings, Boolean(control)], () =>
        standings.length
          ? h("div", { class: "panel ranking" }, dataTable(headings, rows(), caption))
          : h("p", { class: "empty" }, "Nobody has entered yet."),
      );
      onLoad?.(standings);
    },
    { isPolled: false },
  );
