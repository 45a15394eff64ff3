// The player's own cards.

import { cardName } from "../game/cards.js";
import { h, redraw } from "../lib/dom.js";
import { cardFace } from "../ui/card.js";

/** More than this in one row would be too narrow to tap on a phone. */
const LONGEST_PHONE_ROW = 9;

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {(card: Api.Card, event: MouseEvent) => void} onChoose */
export function createHand(onChoose) {
  const element = h("div", { class: "hand", role: "group", "aria-label": "Your hand" });
  element.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const choices = [...element.querySelectorAll("button")].filter((card) => !card.disabled);
    const place = choices.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    choices.at((place + step) % choices.length)?.focus();
  });

  /**
   * @param {object} state
   * @param {Api.Card[]} state.cards
   * @param {Api.Card[] | null} state.legal Null unless it is the player's turn.
   * @param {Api.Card[]} state.queue
   * @param {boolean} state.isQueueing Whether a tap queues a card instead of playing it.
   */
  function draw(state) {
    const { cards, legal, queue, isQueueing } = state;
    const rows = cards.length > LONGEST_PHONE_ROW ? 2 : 1;
    element.style.setProperty("--cards", String(cards.length || 1));
    element.style.setProperty("--phone-columns", String(Math.ceil(cards.length / rows) || 1));
    element.dataset.mode = isQueueing ? "queue" : legal ? "turn" : "rest";
    redraw(element, state, () =>
      cards.map((card) => {
        const place = queue.indexOf(card) + 1;
        const props = {
          type: "button",
          "data-key": card,
          "aria-label": `${isQueueing ? "Queue" : "Play"} ${cardName(card)}`,
          "aria-pressed": isQueueing && String(place > 0),
          disabled: !isQueueing && !legal?.includes(card),
          onclick: (/** @type {MouseEvent} */ event) => onChoose(card, event),
        };
        return h(
          "button",
          props,
          cardFace(card),
          place > 0 && h("span", { class: "count" }, place),
        );
      }),
    );
  }

  return { element, draw };
}
