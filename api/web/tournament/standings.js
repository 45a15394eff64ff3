// A tournament's standings, kept up to date.

import { currentUser } from "../client/session.js";
import { absence, hasNamesake, isRanked, medal } from "../game/tournament-words.js";
import { markedName } from "../game/words.js";
import { h, redraw, small, spoken } from "../lib/dom.js";
import { number, plural, signed } from "../lib/format.js";
import { dataTable } from "../ui/controls.js";
import { pagedList } from "../ui/paged-list.js";
import { playerLink } from "../ui/player-link.js";

/** @type {(standing: Api.Standing, all: Api.Standing[], control?: (standing: Api.Standing) => Child) => Child[]} */
function row(standing, all, control) {
  const { rank, user, points, score, games } = standing;
  const isMine = user.id === currentUser()?.id;
  // A guest's generated username is shown only when it is needed to tell two people apart.
  const notes = [
    (!user.guest || hasNamesake(user, all)) && `@${user.username}`,
    isMine && "you",
    games > 0 ? plural(games, "game") : isRanked(all) && "no games",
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
    signed(score),
  ];
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {() => ((standing: Api.Standing) => Child) | undefined} controls What the organiser gets on each row.
 */
export const standingsList = (id, signal, controls) =>
  pagedList(
    `/tournaments/${id}/standings?limit=50`,
    signal,
    (/** @type {Api.Standing} */ { user }) => user.id,
    (element, standings) => {
      const control = controls();
      const rows = () => standings.map((standing) => row(standing, standings, control));
      redraw(element, [standings, Boolean(control)], () =>
        standings.length
          ? h(
              "div",
              { class: "panel ranking" },
              dataTable(["Player", "Points", "Score"], rows(), "Standings"),
            )
          : h("p", { class: "empty" }, "Nobody has entered yet."),
      );
    },
  );
