// The player's own cards.

import { cardName } from "../../game/cards.js";
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { cardFace } from "../../ui/card.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/** What a hint writes on each move that it names. @param {unknown[]} best */
export const hintMark = (best) => (best.length > 1 ? t("hint-equal") : t("hint-best"));

/** Marks a move's button if a hint names it. @type {(button: HTMLElement, move: Api.Card | null, hinted: (Api.Card | null)[]) => void} */
export function markHinted(button, move, hinted) {
  const isHinted = hinted.includes(move);
  button.classList.toggle("hinted", isHinted);
  button.dataset.mark = isHinted ? hintMark(hinted) : "";
  if (isHinted)
    button.setAttribute(
      "aria-description",
      t(hinted.length > 1 ? "hint-is-equal" : "hint-is-best"),
    );
  else button.removeAttribute("aria-description");
}

/**
 * @param {number} players
 * @param {(card: Api.Card) => void} onChoose Also called for an unplayable card, to explain why.
 */
export function createHand(players, onChoose) {
  // Over four players need two rows of seats on a phone, so the hand wraps later to save height.
  const longestRow = players > 4 ? 11 : 9;
  const element = h("div", { class: "hand", role: "group", "aria-label": t("turn-hand") });
  element.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const choices = [...element.querySelectorAll("button")].filter((card) => card.tabIndex === 0);
    const place = choices.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    choices.at((place + step) % choices.length)?.focus();
  });

  /**
   * The buttons are reused between turns, so that none is replaced in mid-tap.
   * @type {Map<Api.Card, HTMLButtonElement>}
   */
  const buttons = new Map();

  /** @param {Api.Card} card */
  function buttonFor(card) {
    const onclick = () => onChoose(card);
    const button =
      buttons.get(card) ??
      h("button", { type: "button", "data-key": card, onclick }, cardFace(card));
    buttons.set(card, button);
    return button;
  }

  /**
   * @param {object} state
   * @param {Api.Card[]} state.cards
   * @param {Api.Card[] | null} state.legal Null unless it is the player's turn.
   * @param {Api.Card[]} state.queue
   * @param {boolean} state.isQueueing Whether a tap queues a card instead of playing it.
   * @param {boolean} state.isDiscarding Whether a tap chooses a card to discard.
   * @param {(Api.Card | null)[]} state.hinted The moves that a hint has named.
   */
  function draw({ cards, legal, queue, isQueueing, isDiscarding, hinted }) {
    const rows = cards.length > longestRow ? 2 : 1;
    element.style.setProperty("--cards", String(cards.length || 1));
    element.style.setProperty("--phone-columns", String(Math.ceil(cards.length / rows) || 1));
    element.dataset.mode = isQueueing
      ? "queue"
      : isDiscarding
        ? "discard"
        : legal
          ? "turn"
          : "rest";
    redraw(element, cards, () => cards.map(buttonFor));
    for (const card of cards) {
      const button = buttonFor(card);
      const place = queue.indexOf(card) + 1;
      const isOffered = isQueueing || isDiscarding || Boolean(legal?.includes(card));
      button.setAttribute("aria-disabled", String(!isOffered));
      button.tabIndex = isOffered ? 0 : -1;
      button.setAttribute(
        "aria-label",
        t(isQueueing ? "card-queue" : isDiscarding ? "card-discard" : "card-play", {
          card: cardName(card),
        }),
      );
      if (isQueueing) button.setAttribute("aria-pressed", String(place > 0));
      else button.removeAttribute("aria-pressed");
      if (isDiscarding) button.setAttribute("aria-haspopup", "dialog");
      else button.removeAttribute("aria-haspopup");
      button.dataset.queued = place ? String(place) : "";
      markHinted(button, card, hinted);
    }
  }

  return { element, draw };
}
