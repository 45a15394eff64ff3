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

/** The cards from the suit's seven towards `card`, excluding `card`. @type {(card: Api.Card, ace: string) => Api.Card[]} */
export function cardsBefore(card, ace) {
  const row = suitCards(card[1], ace);
  const [seven, own] = [row.findIndex((each) => each[0] === "7"), row.indexOf(card)];
  return own > seven ? row.slice(seven, own) : row.slice(own + 1, seven + 1).reverse();
}

/**
 * The first discarded card on the way from the seven to `card`, including `card`.
 * @type {(card: Api.Card, discards: Api.Card[], ace: string) => Api.Card | undefined}
 */
export const stoppedAt = (card, discards, ace) =>
  [...cardsBefore(card, ace), card].find((each) => discards.includes(each));

/** The card that a move plays or discards. Null for a pass. @param {{move: Api.NewMove}} option */
export const cardOf = ({ move }) =>
  /** @type {Api.Card | null} */ (move.card ?? move.discard ?? null);
