// Explains, from the board, why a card cannot be played. Only the server decides what is legal.

import { hasLeft } from "../../client/my-games.js";
import { cardName, SUITS, suitCards } from "../../game/cards.js";
import { seatName } from "../../game/words.js";

/** The cards from the suit's seven towards `card`, excluding `card`. @type {(card: Api.Card, ace: string) => Api.Card[]} */
function cardsBefore(card, ace) {
  const row = suitCards(card[1], ace);
  const [seven, own] = [row.findIndex((each) => each[0] === "7"), row.indexOf(card)];
  return own > seven ? row.slice(seven, own) : row.slice(own + 1, seven + 1).reverse();
}

/** @type {(game: Api.Game, card: Api.Card) => string} */
function whyItDoesNotFit({ layout, playable, rules }, card) {
  if (playable.length === 1 && !Object.values(layout).flat().length)
    return `The round must open with the ${cardName(playable[0])}.`;
  const [name, path] = [cardName(card), cardsBefore(card, rules.ace)];
  const missing = path.filter((each) => !layout[SUITS[card[1]]].includes(each));
  if (!missing.length) return `The ${name} cannot be played now.`;
  const next = cardName(missing[0]);
  if (missing[0][0] === "7") return `The ${name} must wait until the ${next} opens its row.`;
  if (missing.at(-1) !== path.at(-1))
    return `The ${name} must wait until the gap at the ${next} is filled.`;
  return missing.length === 1
    ? `The ${name} must wait for the ${next}.`
    : `The ${name} must wait: that side of its row needs the ${next} next.`;
}

/**
 * Returns "" while the player's own move is being made.
 * @type {(live: import("../../game/live-game.js").LiveGame, card: Api.Card) => string}
 */
export function misfitWords({ shown: game, latest, canMove }, card) {
  if (hasLeft(latest)) return "You left this game, so a bot plays your cards.";
  if (canMove) return whyItDoesNotFit(game, card);
  if (!game.turn || game.turn.seat === game.you?.seat) return "";
  return `It is not your turn yet: ${seatName(game, game.turn.seat)} is to play.`;
}
