// A game in play or just finished, as a player or a spectator sees it.

import { hasLeft } from "../client/my-games.js";
import { cardName } from "../game/cards.js";
import {
  awayUntil,
  gameTitle,
  potWords,
  progressWords,
  seatName,
  settings,
  turnWords,
} from "../game/words.js";
import { h, prefersStillness, redraw } from "../lib/dom.js";
import { detour } from "../lib/navigation.js";
import { button, confirmed } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { toast } from "../ui/shell.js";
import { createBanner } from "./banner.js";
import { createBoard } from "./board.js";
import { createCommentary } from "./commentary.js";
import { createHand } from "./hand.js";
import { createHint } from "./hint.js";
import { createSeatOptions } from "./seat-options.js";
import { seatList } from "./seats.js";
import { createVerdict } from "./verdict.js";

/** @typedef {import("../game/live-game.js").LiveGame} LiveGame */

/** @type {(live: LiveGame, isQueueing: boolean) => string} */
function prompt({ shown: game, canMove }, isQueueing) {
  if (!game.turn) return "";
  if (isQueueing) return "Tap cards in order";
  if (canMove) return game.you?.must_pass ? "Your turn: nothing fits" : "Your turn";
  return game.turn.seat === game.you?.seat ? "Playing your turn…" : turnWords(game, game.turn);
}

/** @param {Api.Game} game */
const timeOffWords = (game) =>
  game.seats.flatMap(({ seat, user, left }) => {
    const until = game.status === "active" && !left && awayUntil(user);
    if (!until) return [];
    const subject = seat === game.you?.seat ? "You are" : `${seatName(game, seat)} is`;
    const rule = game.time_off ? "That stops the clock here." : "This table allows no time off.";
    return `${subject} away until ${until}. ${rule}`;
  });

/** @param {Api.Game} game */
function passLabel({ you, seats }) {
  const left = you && seats[you.seat].passes_left;
  if (left === null) return "Pass";
  return left === 0 && you?.must_pass ? "Pass and bust" : `Pass (${left} left)`;
}

/**
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 * @param {HTMLElement} departure Says why the user is no longer in the game, if they were.
 * @param {Child} [offers]
 */
export function createTable(live, signal, departure, offers) {
  let isQueueing = false;
  let usesKeyboard = false;
  let couldMove = false;
  let drawnVersion = live.shown.version;

  /** @type {(card: Api.Card | null, event: MouseEvent) => void} */
  function play(card, event) {
    usesKeyboard = event.detail === 0;
    live.move(card).catch(toast);
  }

  /** The server plays a queued card as soon as it fits, which on the player's turn may be now. @param {Api.Card} card */
  async function queue(card) {
    const { you, version } = live.latest;
    if (!you?.legal.includes(card)) return options.toggle(card);
    const warning = `It is your turn and the ${cardName(card)} fits, so it cannot wait in the queue.`;
    if (!(await confirmed("Play it now", warning))) return;
    isQueueing = false;
    live.hurry();
    await live.moveAt(version, card).catch(toast);
    draw();
  }

  const board = createBoard();
  const banner = createBanner(live);
  const verdict = createVerdict(live, signal);
  const options = createSeatOptions(live, draw);
  const hint = createHint(live, signal, draw);
  const commentary = createCommentary(live);
  const absent = h("div");
  const hand = createHand(live.shown.players, (card, event) =>
    isQueueing ? queue(card) : play(card, event),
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
  const skip = button("Skip ahead", () => live.hurry(), { class: "button on-felt" });
  const [facts, seats] = [h("p", { class: "facts" }), h("div", { class: "seating" })];
  const [status, clock] = [h("strong", { role: "status" }), h("span", { class: "clock" })];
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
      { class: "felt playing" },
      h("div", { class: "table-head" }, h("h1", {}, gameTitle(live.shown)), facts),
      h("div", { class: "banners" }, departure, banner.element),
      seats,
      h("div", { class: "centre" }, board.element, verdict.element),
      turnBar,
      hand.element,
    ),
    h(
      "div",
      { class: "beside" },
      hint.element,
      commentary.missed,
      absent,
      offers,
      commentary.lastRound,
      commentary.moves,
      options.element,
      h(
        "p",
        { class: "quiet" },
        settings(live.shown),
        " · ",
        h("a", { href: detour("/how-to-play") }, "How to play"),
      ),
    ),
  );

  function draw() {
    const { shown: game, canMove } = live;
    const { you } = game;
    const moves = live.history.flatMap(({ move }) => (move?.round === game.round ? [move] : []));
    const last = moves.at(-1);
    const result = game.last_result?.round === game.round ? game.last_result : null;
    const isPlaying = you !== null && !hasLeft(live.latest) && game.status === "active";
    // A new turn ends queueing, so that the cards that fit are marked.
    if (!you?.hand.length || !isPlaying || result || (canMove && !couldMove)) isQueueing = false;
    couldMove = canMove;

    // Measured first, while the card is still in the hand.
    const isNewMove = last?.seq === game.version && game.version === drawnVersion + 1;
    const source =
      isNewMove &&
      !prefersStillness() &&
      (element.querySelector(`.hand [data-key="${last.card}"]`) ??
        element.querySelector(`[data-seat="${last.seat}"]`));
    const from = source ? source.getBoundingClientRect() : null;
    drawnVersion = game.version;

    banner.draw();
    const [progress, pot] = [progressWords(game), potWords(game)];
    redraw(facts, [progress, pot], () => [
      !you && h("span", {}, "Watching"),
      game.tournament_id && h("a", { href: `/tournaments/${game.tournament_id}` }, "Tournament"),
      progress && h("span", {}, progress),
      pot && h("span", { class: "pot" }, pot),
    ]);
    redraw(seats, [game.seats, game.turn?.seat, game.dealer, last?.seq], () =>
      seatList(game, moves),
    );
    const missed = live.missed
      .filter(({ round }) => round === game.round)
      .map(({ move }) => move?.card);
    board.draw(game, [...missed, moves.findLast((move) => move.card)?.card]);
    if (from && last?.card) board.flyIn(last.card, from);
    verdict.draw(result);

    const words = prompt(live, isQueueing);
    redraw(status, words, () => words);
    const deadline = game.turn?.deadline;
    redraw(clock, deadline, () => deadline && [countdown(deadline), " left"]);
    turnBar.hidden = Boolean(result);
    turnBar.classList.toggle("mine", canMove);
    const isIn = isPlaying && game.seats[you.seat].place === null;
    redraw(pass, passLabel(game), () => passLabel(game));
    pass.disabled = !(canMove && you?.may_pass);
    // A pass that is a choice uses one up, so it must not look like the thing to press.
    pass.classList.toggle("gold", !you?.legal.length);
    pass.hidden = !isIn;
    skip.hidden = live.backlog <= game.players + 2;
    queueing.hidden = !isIn || !skip.hidden;
    queueing.setAttribute("aria-pressed", String(isQueueing));
    hint.draw(isQueueing);
    hand.element.hidden = !you || Boolean(result);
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
    const absences = timeOffWords(live.latest);
    redraw(absent, absences, () => absences.map((words) => h("p", { class: "panel" }, words)));

    // Playing a card removes the button that had the focus. Hand it to the next thing to press.
    // At a result it goes to the heading, so that one Enter too many does not dismiss it.
    const isFocusLost =
      document.activeElement === document.body ||
      document.activeElement?.matches(":disabled, [hidden], [hidden] *");
    if (usesKeyboard && isFocusLost) {
      const next = element.querySelector(".verdict h2, .hand :enabled") ?? (!pass.disabled && pass);
      if (next instanceof HTMLElement) next.focus();
    }
  }

  return { element, draw };
}
