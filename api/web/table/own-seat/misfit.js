// Explains, from the board, why a card cannot be played. Only the server decides what is legal.

import { hasLeft } from "../../client/my-games.js";
import { cardName, cardsBefore, SUITS, stoppedAt } from "../../game/cards.js";
import { seatName } from "../../game/words.js";
import { either } from "../../lib/format.js";
import { t } from "../../lib/messages.js";

/** @type {(game: Api.Game, card: Api.Card) => string} */
function whyItDoesNotFit({ layout, playable, rules, you }, card) {
  if (playable.length === 1 && !Object.values(layout).flat().length)
    return t("card-must-open", { card: cardName(playable[0]) });
  const [name, path] = [cardName(card), cardsBefore(card, rules.ace)];
  const discard = stoppedAt(card, you?.discarded ?? [], rules.ace);
  if (discard) return t("card-is-dead", { card: name, discard: cardName(discard) });
  const open = playable.filter((each) => each[1] === card[1]);
  if (open.some((each) => cardsBefore(each, rules.ace).includes(card)))
    return t("card-needs-wrap", { card: name, next: either(open.map(cardName)) });
  const missing = path.filter((each) => !layout[SUITS[card[1]]].includes(each));
  if (!missing.length) return t("card-not-now", { card: name });
  const values = { card: name, next: cardName(missing[0]) };
  if (missing[0][0] === "7") return t("card-needs-seven", values);
  if (missing.at(-1) !== path.at(-1)) return t("card-needs-gap", values);
  return t(missing.length === 1 ? "card-needs-one" : "card-needs-more", values);
}

/**
 * Why `card` cannot be played. Empty between rounds, or while the player's move is being made.
 * @type {(live: import("../../game/live-game.js").LiveGame, card: Api.Card) => string}
 */
export function misfitWords({ shown: game, latest, canMove }, card) {
  if (hasLeft(latest)) return t("turn-you-left");
  if (canMove) return whyItDoesNotFit(game, card);
  if (!game.turn || game.turn.seat === game.you?.seat) return "";
  return t("turn-not-yet", { name: seatName(game, game.turn.seat) });
}
