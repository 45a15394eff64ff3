import { deck, SUITS } from "./cards.js";

/**
 * The table as it looked after one more move. The server makes several moves in one request and
 * answers with the last position, so those between are worked out here. They are only for show:
 * nothing is legal in them.
 * @type {(game: Api.Game, move: Api.Move) => Api.Game}
 */
export function afterMove(game, { seq, seat, card }) {
  const seats = game.seats.map((each) => ({ ...each }));
  const layout = { ...game.layout };
  if (card) {
    const suit = SUITS[card[1]];
    layout[suit] = deck(game.rules.ace).filter((c) => c === card || game.layout[suit].includes(c));
    seats[seat].cards--;
  } else seats[seat].passes++;

  return {
    ...game,
    version: seq,
    seats,
    layout,
    pot: game.pot + (card ? 0 : game.stake),
    turn: seats[seat].cards ? { seat: (seat + 1) % seats.length, deadline: null } : null,
    you: game.you && {
      ...game.you,
      hand: game.you.hand.filter((held) => held !== card),
      legal: [],
      my_turn: false,
      must_pass: false,
    },
  };
}
