// A game in play or just finished, as a player or a spectator sees it.

import { hasDiscards } from "../game/presets.js";
import { aboutSeat, awayUntil, settings } from "../game/words.js";
import { h, quiet, redraw } from "../lib/dom.js";
import { sentences } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { createBanner } from "./banner.js";
import { createBoard } from "./board.js";
import { createCommentary } from "./commentary.js";
import { createEffects } from "./effects.js";
import { createFocusKeeper } from "./focus.js";
import { createHead } from "./head.js";
import { createOwnSeat } from "./own-seat/own-seat.js";
import { createVerdict } from "./results/verdict.js";
import { seatList } from "./seats.js";

/** @typedef {import("../game/live-game.js").LiveGame} LiveGame */

/** @param {Api.Game} game */
const timeOffWords = (game) =>
  game.seats.flatMap(({ seat, user, left }) => {
    const until = game.status === "active" && !left && awayUntil(user);
    if (!until) return [];
    const away = t("seat-away", { ...aboutSeat(game, seat), time: until });
    return sentences(away, t(game.time_off ? "seat-clock-stops" : "seat-clock-runs"));
  });

/** The viewer's own discards, or everyone's once the round has ended. @param {Api.Game} game */
function knownDiscards({ rules, last_result, round, you }) {
  if (!hasDiscards(rules) || last_result?.round !== round) return you?.discarded;
  return last_result?.seats.flatMap(({ cards_left }) => cards_left);
}

/** @type {(live: LiveGame, seats: HTMLElement, board: ReturnType<typeof createBoard>) => void} */
function drawPosition({ shown: game, history, missed }, seats, board) {
  const moves = history.flatMap(({ move }) => (move?.round === game.round ? [move] : []));
  redraw(seats, [game.seats, game.turn?.seat, game.dealer, moves.at(-1)?.seq], () =>
    seatList(game, moves),
  );
  const unseen = missed.filter(({ round }) => round === game.round).map(({ move }) => move?.card);
  board.draw(game, [...unseen, moves.findLast((move) => move.card)?.card], knownDiscards(game));
}

/**
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 * @param {HTMLElement} departure Says why the user is no longer in the game, if they were.
 * @param {Child} [offers]
 */
export function createTable(live, signal, departure, offers) {
  const [head, banner, board] = [createHead(live, signal), createBanner(live), createBoard()];
  const [verdict, commentary] = [createVerdict(live, signal), createCommentary(live)];
  const own = createOwnSeat(live, signal, draw);
  const [seats, absent] = [h("div", { class: "seating" }), h("div")];
  const felt = h(
    "div",
    { class: "felt playing" },
    head.element,
    h("div", { class: "banners" }, departure, banner.element),
    seats,
    verdict.element,
    h("div", { class: "centre" }, board.element),
    verdict.scores,
    own.elements,
  );
  const beside = h(
    "div",
    { class: "beside" },
    commentary.missed,
    absent,
    commentary.lastRound,
    offers,
    commentary.moves,
    own.options,
    quiet(settings(live.shown)),
  );
  const withEffects = createEffects(live, felt, board.flyIn);
  const keepFocus = createFocusKeeper(felt, signal);

  function drawParts() {
    const { last_result, round } = live.shown;
    const result = last_result?.round === round ? last_result : null;
    head.draw(result !== null);
    banner.draw();
    drawPosition(live, seats, board);
    verdict.draw(result);
    own.draw(result !== null);
    commentary.draw();
    const absences = timeOffWords(live.latest);
    redraw(absent, absences, () => absences.map((words) => h("p", { class: "panel" }, words)));
  }

  function draw() {
    withEffects(drawParts);
    keepFocus();
  }

  return { element: h("div", { class: "table-view" }, felt, beside), draw };
}
