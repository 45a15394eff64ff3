// The deck, and the names of its cards.

import { t } from "../lib/messages.js";

/** @type {Record<string, keyof Api.Layout>} */
export const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/**
 * A suit's thirteen cards, low to high.
 * @type {(suit: string, ace?: string) => Api.Card[]}
 */
export const suitCards = (suit, ace) =>
  Array.from(
    ace === "low" ? "A23456789TJQK" : "23456789TJQKA",
    (rank) => /** @type {Api.Card} */ (rank + suit),
  );

/** @param {string} [ace] */
export const deck = (ace) => Object.keys(SUITS).flatMap((suit) => suitCards(suit, ace));

/** @param {string} card */
export const rankLabel = (card) => (card[0] === "T" ? "10" : card[0]);

/** @param {string} card */
export const cardName = (card) => t("card-name", { rank: rankLabel(card), suit: SUITS[card[1]] });
