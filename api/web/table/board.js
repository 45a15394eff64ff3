// The board: one row of played cards for each suit.

import { cardName, cardsBefore, rankLabel, SUITS, stoppedAt, suitCards } from "../game/cards.js";
import { h, redraw, svg } from "../lib/dom.js";
import { either, listed } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { cardFace, suitIcon } from "../ui/card.js";

/** @typedef {Pick<Api.Game, "layout" | "playable" | "rules">} Position */

/**
 * The card that would extend a row if the tunnel rule had not closed that end.
 * @type {(game: Position, cards: Api.Card[], laid: Api.Card[]) => Api.Card | undefined}
 */
function closedEnd({ rules, playable }, cards, laid) {
  if (rules.wrap !== "tunnel" || !playable.length) return;
  return cards.find(
    (card) =>
      !laid.includes(card) &&
      !playable.includes(card) &&
      cardsBefore(card, rules.ace).every((each) => laid.includes(each)),
  );
}

/** The empty place of a discarded card, or of a card beyond it. @type {(card: Api.Card, end: string, isDiscard: boolean) => HTMLElement} */
const deadPlace = (card, end, isDiscard) =>
  h("span", { class: `dead-end ${end}` }, isDiscard && [rankLabel(card), cross()]);

/** @type {(card: Api.Card, side: string, isClosed: boolean) => HTMLElement} */
const emptyPlace = (card, side, isClosed) =>
  h(
    "span",
    { class: `open-end ${side}${isClosed ? " closed" : ""}` },
    rankLabel(card),
    isClosed ? cross() : suitIcon(card[1]),
  );

const cross = () =>
  svg(
    "svg",
    { class: "suit-icon cross", viewBox: "0 0 10 10" },
    svg("path", { d: "m1 1 8 8m0-8-8 8" }),
  );

export function createBoard() {
  const rows = Object.keys(SUITS).map((suit) => {
    const places = suitCards(suit).map((_, place) =>
      h("span", { class: "place", "--place": place }),
    );
    return { suit, places, row: h("div", { class: "row", role: "img" }, places) };
  });
  const element = h(
    "div",
    { class: "board", role: "group", "aria-label": t("table-board") },
    rows.map(({ row }) => row),
  );

  /**
   * @param {Position} game
   * @param {(Api.Card | null | undefined)[]} newest The cards to highlight.
   * @param {Api.Card[]} discards The discards that the viewer knows of.
   */
  function draw(game, newest = [], discards = []) {
    const { layout, playable, rules } = game;
    for (const { suit, row, places } of rows) {
      const laid = layout[SUITS[suit]];
      const cards = suitCards(suit, rules.ace);
      const dead = cards.filter((card) => stoppedAt(card, discards, rules.ace));
      const stops = dead.filter((card) => stoppedAt(card, discards, rules.ace) === card);
      const open = cards.filter((card) => playable.includes(card) && !dead.includes(card));
      const closed = closedEnd(game, cards, laid);
      const seven = cards.findIndex((card) => card[0] === "7");

      const [low, high] = [laid.at(0), laid.at(-1)].map((card) => (card ? cards.indexOf(card) : 0));
      const gaps = cards.slice(low, high).filter((card) => !laid.includes(card));

      const span = t("table-row", {
        shape: laid.length ? (gaps.length ? "gaps" : low === high ? "single" : "run") : "empty",
        suit: SUITS[suit],
        low: cardName(cards[low]),
        high: cardName(cards[high]),
        cards: listed(gaps.map(cardName)),
      });
      let label = span;
      if (open.length)
        label = t("table-row-next", { row: label, next: either(open.map(cardName)) });
      if (closed) label = t("table-row-closed", { row: label, card: cardName(closed) });
      if (stops.length)
        label = t("table-row-dead", {
          row: label,
          cards: listed(stops.map(cardName)),
          count: stops.length,
        });
      row.setAttribute("aria-label", label);
      for (const [place, card] of cards.entries()) {
        const cell = places[place];
        const [isLaid, isDead, isClosed] = [
          laid.includes(card),
          dead.includes(card),
          card === closed,
        ];
        const isMarked = open.includes(card) || gaps.includes(card) || isClosed || place === seven;
        const end = place > seven ? "high" : place < seven ? "low" : "seven";
        const side = gaps.includes(card) ? "gap" : end;
        const isLater = !isLaid && !isDead && !isClosed && !open.includes(card);
        cell.dataset.card = card;
        cell.classList.toggle("later", playable.length > 0 && isLater);
        cell.classList.toggle("newest", newest.includes(card));
        const isDiscard = discards.includes(card);
        redraw(cell, isLaid || [isMarked && side, isClosed, isDead, isDiscard], () => {
          if (isLaid) return cardFace(card);
          if (isDead) return deadPlace(card, end, isDiscard);
          return isMarked && emptyPlace(card, side, isClosed);
        });
      }
    }
  }

  /**
   * Animates a newly rendered card from its player's hand or seat to its row.
   * @type {(card: Api.Card, from: DOMRect) => void}
   */
  function flyIn(card, from) {
    const face = element.querySelector(`[data-card="${card}"] .card`);
    if (!face) return;
    const to = face.getBoundingClientRect();
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    const start = { transform: `translate(${x}px, ${y}px) rotate(-14deg)`, zIndex: 9 };
    face.animate([start, { transform: "none", zIndex: 9 }], { duration: 380, easing: "ease-out" });
  }

  return { element, draw, flyIn };
}
