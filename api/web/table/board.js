// The board: one row of played cards for each suit.

import { cardName, rankLabel, SUITS, suitCards } from "../game/cards.js";
import { h, redraw } from "../lib/dom.js";
import { listed } from "../lib/format.js";
import { locale, t } from "../lib/messages.js";
import { cardFace, suitIcon } from "../ui/card.js";

const EITHER = new Intl.ListFormat(locale, { type: "disjunction" });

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
   * @param {Pick<Api.Game, "layout" | "playable" | "rules">} game
   * @param {(Api.Card | null | undefined)[]} newest The cards to highlight.
   */
  function draw({ layout, playable, rules }, newest = []) {
    for (const { suit, row, places } of rows) {
      const laid = layout[SUITS[suit]];
      const cards = suitCards(suit, rules.ace);
      const open = cards.filter((card) => playable.includes(card));

      const [low, high] = [laid.at(0), laid.at(-1)].map((card) => (card ? cards.indexOf(card) : 0));
      const gaps = cards.slice(low, high).filter((card) => !laid.includes(card));

      const span = t("table-row", {
        shape: laid.length ? (gaps.length ? "gaps" : low === high ? "single" : "run") : "empty",
        suit: SUITS[suit],
        low: cardName(cards[low]),
        high: cardName(cards[high]),
        cards: listed(gaps.map(cardName)),
      });
      const next = EITHER.format(open.map(cardName));
      row.setAttribute("aria-label", next ? t("table-row-next", { row: span, next }) : span);
      for (const [place, card] of cards.entries()) {
        const cell = places[place];
        const isLaid = laid.includes(card);
        const isMarked = open.includes(card) || gaps.includes(card) || card[0] === "7";
        const end = laid.includes(cards[place - 1]) ? "high" : laid.length ? "low" : "seven";
        const side = gaps.includes(card) ? "gap" : end;
        cell.dataset.card = card;
        cell.classList.toggle("later", playable.length > 0 && !isLaid && !open.includes(card));
        cell.classList.toggle("newest", newest.includes(card));
        redraw(cell, isLaid || (isMarked && side), () => {
          if (isLaid) return cardFace(card);
          return (
            isMarked && h("span", { class: `open-end ${side}` }, rankLabel(card), suitIcon(suit))
          );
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
