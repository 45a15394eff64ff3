// Explains, from the board, why a card cannot be played. Only the server decides what is legal.

import { hasLeft } from "../../client/my-games.js";
import { cardName, SUITS, suitCards } from "../../game/cards.js";
import { seatName } from "../../game/words.js";
import { t } from "../../lib/messages.js";

/** The cards from the suit's seven towards `card`, excluding `card`. @type {(card: Api.Card, ace: string) => Api.Card[]} */
function cardsBefore(card, ace) {
  const row = suitCards(card[1], ace);
  const [seven, own] = [row.findIndex((each) => each[0] === "7"), row.indexOf(card)];
  return own > seven ? row.slice(seven, own) : row.slice(own + 1, seven + 1).reverse();
}

/** @type {(game: Api.Game, card: Api.Card) => string} */
function whyItDoesNotFit({ layout, playable, rules }, card) {
  if (playable.length === 1 && !Object.values(layout).flat().length)
    return t("card-must-open", { card: cardName(playable[0]) });
  const [name, path] = [cardName(card), cardsBefore(card, rules.ace)];
  const missing = path.filter((each) => !layout[SUITS[card[1]]].includes(each));
  if (!missing.length) return t("card-not-now", { card: name });
  const values = { card: name, next: cardName(missing[0]) };
  if (missing[0][0] === "7") return t("card-needs-seven", values);
  if (missing.at(-1) !== path.at(-1)) return t("card-needs-gap", values);
  return t(missing.length === 1 ? "card-needs-one" : "card-needs-more", values);
}

/**
 * Returns "" while the player's own move is being made.
 * @type {(live: import("../../game/live-game.js").LiveGame, card: Api.Card) => string}
 */
export function misfitWords({ shown: game, latest, canMove }, card) {
  if (hasLeft(latest)) return t("turn-you-left");
  if (canMove) return whyItDoesNotFit(game, card);
  if (!game.turn || game.turn.seat === game.you?.seat) return "";
  return t("turn-not-yet", { name: seatName(game, game.turn.seat) });
}
