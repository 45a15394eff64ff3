// A game in play or just finished, as a player or a spectator sees it.

import { secondsUntil } from "../client/connection.js";
import { rematch } from "../client/seating.js";
import { gameTitle, seatName, settings, wins } from "../game/words.js";
import { h, prefersStillness, redraw } from "../lib/dom.js";
import { duration, number } from "../lib/format.js";
import { go } from "../lib/navigation.js";
import { every } from "../lib/timing.js";
import { button } from "../ui/controls.js";
import { createBoard } from "./board.js";
import { createCommentary } from "./commentary.js";
import { createHand } from "./hand.js";
import { createHint } from "./hint.js";
import { resultTable } from "./result.js";
import { createSeatOptions } from "./seat-options.js";
import { seatList } from "./seats.js";

/** @typedef {import("../game/live-game.js").LiveGame} LiveGame */

/** @type {(live: LiveGame, isQueueing: boolean) => string} */
function prompt({ shown: game, canMove }, isQueueing) {
  if (game.status === "finished") return "Game over";
  if (!game.turn) return "The round is over";
  if (isQueueing) return "Tap cards in order";
  if (canMove) return game.you?.must_pass ? "Your turn: nothing fits" : "Your turn";
  return game.turn.seat === game.you?.seat
    ? "Playing your turn…"
    : `${seatName(game, game.turn.seat)} to play`;
}

/** @type {(live: LiveGame, result: Api.RoundResult) => HTMLElement} */
function verdict(live, result) {
  const game = live.shown;
  const isLast = result.round === game.rounds;
  const isFinished = game.status === "finished";
  const again = async () => go(`/games/${(await rematch(game)).id}`);
  return h(
    "section",
    { class: "panel verdict" },
    h(
      "h2",
      {},
      isFinished
        ? wins(game, game.winners, "the game")
        : wins(game, [result.winner], `round ${result.round}`),
    ),
    resultTable(game, result),
    game.you && game.rematch_id && h("p", {}, "A new table is open for the same players."),
    h(
      "div",
      { class: "actions" },
      !isLast && button("Next round", () => live.skip(), { class: "button primary" }),
      isFinished &&
        game.you &&
        !game.seats[game.you.seat].left &&
        button("Rematch", again, { class: "button primary" }),
      isFinished &&
        h("a", { class: "button", href: `/games/${game.id}/replay` }, "Replay the game"),
    ),
  );
}

/**
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 */
export function createTable(live, signal) {
  let isQueueing = false;
  let usesKeyboard = false;
  let drawnVersion = live.shown.version;

  /** @type {(card: Api.Card | null, event: MouseEvent) => void} */
  function play(card, event) {
    // The second click of a double click was not aimed at whatever has come under it since.
    if (event.detail > 1 && card) return;
    usesKeyboard = event.detail === 0;
    live.move(card);
  }

  const board = createBoard();
  const options = createSeatOptions(live, draw);
  const hint = createHint(live, signal, draw);
  const commentary = createCommentary(live);
  const hand = createHand(live.shown.players, (card, event) =>
    isQueueing ? options.toggle(card) : play(card, event),
  );
  const pass = h(
    "button",
    {
      type: "button",
      class: "button gold",
      onclick: (/** @type {MouseEvent} */ event) => play(null, event),
    },
    "Pass",
  );
  const queueing = button(
    "Queue",
    () => {
      isQueueing = !isQueueing;
      draw();
    },
    { class: "button on-felt" },
  );
  const skip = button("Skip ahead", () => live.skip(), { class: "button on-felt" });
  const [facts, seats, outcome] = [
    h("p", { class: "facts" }),
    h("div"),
    h("div", { class: "outcome" }),
  ];
  const [status, clock] = [h("strong", { role: "status" }), h("span", { role: "timer" })];
  const turnBar = h(
    "div",
    { class: "turn-bar" },
    h("p", {}, status, clock),
    hint.button,
    skip,
    queueing,
    pass,
  );

  const element = h(
    "div",
    { class: "table-view" },
    h(
      "div",
      { class: "felt" },
      h("div", { class: "table-head" }, h("h1", {}, gameTitle(live.shown)), facts),
      seats,
      h("div", { class: "centre" }, board.element, outcome),
      turnBar,
      hand.element,
    ),
    h(
      "div",
      { class: "beside" },
      hint.element,
      commentary.missed,
      commentary.lastRound,
      commentary.moves,
      options.element,
      h(
        "p",
        { class: "quiet" },
        settings(live.shown),
        " · ",
        h("a", { href: "/how-to-play" }, "How to play"),
      ),
    ),
  );

  function drawClock() {
    const deadline = live.shown.turn?.deadline;
    const seconds = deadline ? secondsUntil(deadline) : Number.POSITIVE_INFINITY;
    const text = deadline ? `${duration(seconds)} left` : "";
    redraw(clock, text, () => text);
    clock.classList.toggle("pressing", seconds < 15);
  }

  function draw() {
    const { shown: game, canMove } = live;
    const { you } = game;
    const moves = live.history.flatMap(({ move }) => (move?.round === game.round ? [move] : []));
    const last = moves.at(-1);
    const result = game.last_result?.round === game.round ? game.last_result : null;
    const isPlaying = you !== null && !game.seats[you.seat].left && game.status === "active";
    const isAutomatic = isPlaying && live.latest.you?.autoplay === "all";
    if (!isPlaying || result) isQueueing = false;

    // Measured first, while the card is still in the hand.
    const isNewMove = last?.seq === game.version && game.version === drawnVersion + 1;
    const source =
      isNewMove &&
      !prefersStillness() &&
      (element.querySelector(`.hand [data-key="${last.card}"]`) ??
        element.querySelector(`[data-seat="${last.seat}"]`));
    const from = source ? source.getBoundingClientRect() : null;
    drawnVersion = game.version;

    redraw(facts, [game.round, game.pot, isAutomatic], () => [
      !you && h("span", {}, "Watching"),
      isAutomatic && h("span", {}, "Autoplay"),
      game.rounds > 1 && h("span", {}, `Round ${game.round} of ${game.rounds}`),
      game.stake > 0 && h("span", { class: "pot" }, `Pot ${number(game.pot)}`),
    ]);
    redraw(seats, [game.seats, game.turn?.seat, game.dealer, last?.seq], () =>
      seatList(game, moves),
    );
    const missed = live.missed
      .filter(({ round }) => round === game.round)
      .map(({ move }) => move?.card);
    board.draw(game, [...missed, moves.findLast((move) => move.card)?.card]);
    if (from && last?.card) board.flyIn(last.card, from);
    redraw(outcome, [result, game.status, game.rematch_id], () => result && verdict(live, result));

    const words = prompt(live, isQueueing);
    redraw(status, words, () => words);
    drawClock();
    turnBar.classList.toggle("mine", canMove);
    pass.disabled = !(canMove && you?.must_pass);
    pass.hidden = !isPlaying;
    skip.hidden = live.backlog <= game.players + 2 || Boolean(result);
    queueing.hidden = !isPlaying || !skip.hidden;
    queueing.setAttribute("aria-pressed", String(isQueueing));
    hint.draw(isQueueing);
    hand.element.hidden = !you || game.status === "finished";
    hand.draw({
      cards: you?.hand ?? [],
      legal: canMove && you ? you.legal : null,
      queue: options.queue(),
      isQueueing,
      hinted: hint.best(),
    });
    options.element.hidden = !isPlaying;
    options.draw();
    commentary.draw();

    // Playing a card removes the button that had the focus. Hand it to the next thing to press.
    const isFocusLost =
      document.activeElement === document.body ||
      document.activeElement?.matches(":disabled, [hidden]");
    if (usesKeyboard && isFocusLost) {
      const next = element.querySelector(".hand :enabled, .gold:enabled, .verdict .primary");
      if (next instanceof HTMLElement) next.focus();
    }
  }

  every(500, signal, drawClock);
  return { element, draw };
}
