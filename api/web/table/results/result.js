// The score tables for one round and for the whole game.

import { placeWords, who } from "../../game/words.js";
import { h, small } from "../../lib/dom.js";
import { plural, signed } from "../../lib/format.js";
import { cardTag } from "../../ui/card.js";
import { dataTable } from "../../ui/controls.js";
import { playerLink } from "../../ui/player-link.js";

/** @type {(game: Api.Game, result: Api.RoundResult, seat: Api.SeatResult) => string} */
function reason(game, result, each) {
  const [{ rules }, { seat, cards_left, passes, score }] = [game, each];
  const isWinner = seat === result.winner;
  const left = `${plural(cards_left.length, "card")} left`;
  const place = placeWords(game, each);
  const canBust = game.seats[seat].passes_left !== null;
  const wasLastIn = canBust && !each.busted && cards_left.length > 0;
  if (wasLastIn) return `${place}, as the last one in, with ${left}`;
  if (place) return cards_left.length ? `${place}, with ${left}` : place;
  if (rules.scoring !== "pot") {
    if (isWinner) return "Went out first";
    return rules.scoring === "pips" ? `${left}, with ${plural(-score, "pip")}` : left;
  }
  const paid = `1 ante${passes ? ` + ${plural(passes, "pass", "passes")}` : ""}`;
  if (!isWinner) return `${paid} + ${left}`;
  const cards = result.seats.flatMap((each) => each.cards_left).length;
  return `Pot of ${plural(result.pot_points, "point")} + ${plural(cards, "card")} in other hands, less ${paid}`;
}

/** @type {(game: Api.Game, seat: number) => HTMLElement} */
const name = (game, seat) => h("bdi", {}, playerLink(game.seats[seat].user, who(game, seat)));

/** @type {(game: Api.Game, figures: {score: number, chips: number}) => Child[]} */
const amounts = ({ stake }, { score, chips }) => [
  h("b", { class: score < 0 ? "loss" : "gain" }, signed(score)),
  ...(stake ? [signed(chips)] : []),
];

/** @type {(game: Api.Game, first: string) => string[]} */
const headings = ({ stake }, first) => [first, "Points", ...(stake ? ["Chips"] : [])];

/** @param {Api.Seat} seat */
const ratingChange = ({ rating_before, rating_after }) =>
  rating_before !== null &&
  rating_after !== null &&
  small(`Rating ${rating_after} (${signed(rating_after - rating_before)})`);

/** @type {(game: Api.Game, result: Api.RoundResult) => HTMLElement} */
export function resultTable(game, result) {
  const rows = [...result.seats]
    .sort((a, b) => b.score - a.score)
    .map((each) => [
      [
        name(game, each.seat),
        h("span", { class: "card-tags" }, each.cards_left.map(cardTag)),
        small(reason(game, result, each)),
        game.rounds === 1 && ratingChange(game.seats[each.seat]),
      ],
      ...amounts(game, each),
    ]);
  const first = game.rounds > 1 ? `Round ${result.round} alone` : "Player";
  return dataTable(headings(game, first), rows, `Result of round ${result.round}`);
}

/** @type {(game: Api.Game, results: Api.RoundResult[]) => HTMLElement} */
export function standingsTable(game, results) {
  /** @param {number} seat */
  const byRound = (seat) => results.map(({ seats }) => signed(seats[seat].score)).join(", ");
  const rows = [...game.seats]
    .sort((a, b) => b.score - a.score)
    .map((each) => [
      [name(game, each.seat), small(`By round: ${byRound(each.seat) || "…"}`), ratingChange(each)],
      ...amounts(game, each),
    ]);
  const first = game.status === "finished" ? "The whole game" : "The game so far";
  return dataTable(headings(game, first), rows, "Standings");
}
