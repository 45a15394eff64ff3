// Whose turn it is, how long they have, and the buttons that go with a turn.

import { hasDiscards } from "../../game/presets.js";
import { turnWords, worthwhileDeadline } from "../../game/words.js";
import { h, paragraph, redraw } from "../../lib/dom.js";
import { rich, t } from "../../lib/messages.js";
import { cardTag } from "../../ui/card.js";
import { button } from "../../ui/controls.js";
import { countdown } from "../../ui/countdown.js";
import { markHinted } from "./hand.js";

/** @typedef {import("../../game/live-game.js").LiveGame} LiveGame */

/** @type {(live: LiveGame, isQueueing: boolean) => string} */
function prompt({ shown: game, canMove }, isQueueing) {
  if (!game.turn) return "";
  if (isQueueing) return t("turn-tap");
  if (canMove && game.you?.must_discard) return t("turn-must-discard");
  if (canMove) return game.you?.must_pass ? t("turn-stuck") : t("turn-yours");
  return game.turn.seat === game.you?.seat ? t("turn-playing") : turnWords(game, game.turn);
}

/** @param {Api.Game} game */
function passLabel({ you, seats }) {
  const left = you && seats[you.seat].passes_left;
  if (left === null) return t("turn-pass");
  return left === 0 && you?.must_pass ? t("turn-pass-bust") : t("turn-pass-count", { count: left });
}

/** @param {Api.Card[]} cards */
const discardsView = (cards) =>
  cards.length > 0 && rich("turn-discards", { cards: cards.map(cardTag), count: cards.length });

/**
 * @param {LiveGame} live
 * @param {HTMLElement} hint The hint button.
 * @param {{onPass: () => void, onQueue: () => void}} actions
 */
export function createTurnBar(live, hint, { onPass, onQueue }) {
  const pass = h("button", { type: "button", class: "button gold pass", onclick: onPass });
  const queue = button(t("turn-queue"), onQueue, { class: "button on-felt" });
  const skip = button(t("turn-skip"), () => live.hurry(), { class: "button on-felt" });
  const [status, clock] = [h("strong", { role: "status" }), h("span", { class: "clock" })];
  const words = paragraph(status, clock);
  const discards = h("div", { class: "own-discards" });
  const mayEverPass = !hasDiscards(live.shown.rules);
  const element = h(
    "div",
    { class: "turn-bar" },
    discards,
    words,
    hint,
    skip,
    queue,
    mayEverPass && pass,
  );

  /** @param {{isIn: boolean, isQueueing: boolean, hinted: (Api.Card | null)[]}} state */
  function draw({ isIn, isQueueing, hinted }) {
    const { shown: game, canMove } = live;
    const [now, deadline] = [prompt(live, isQueueing), worthwhileDeadline(game)];
    redraw(status, now, () => now);
    redraw(clock, deadline, () => deadline && rich("turn-clock", { left: countdown(deadline) }));
    const discarded = game.you?.discarded ?? [];
    discards.hidden = !discarded.length;
    redraw(discards, discarded, () => discardsView(discarded));
    element.classList.toggle("mine", canMove);
    redraw(pass, passLabel(game), () => passLabel(game));
    pass.disabled = !(canMove && game.you?.may_pass);
    // A voluntary pass uses up a limited pass, so its button is not styled as the main action.
    pass.classList.toggle("gold", pass.disabled || !game.you?.legal.length);
    pass.hidden = !isIn;
    markHinted(pass, null, hinted);
    skip.hidden = live.backlog <= game.players + 2;
    queue.hidden = !isIn || !skip.hidden;
    queue.setAttribute("aria-pressed", String(isQueueing));
  }

  return { element, draw };
}
