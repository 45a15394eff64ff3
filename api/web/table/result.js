// Who paid what at the end of a round, and why.

import { who } from "../game/words.js";
import { h } from "../lib/dom.js";
import { plural, signed } from "../lib/format.js";
import { cardTag } from "../ui/card.js";
import { dataTable } from "../ui/controls.js";
import { playerLink } from "../ui/player-link.js";

/** @type {(game: Api.Game, result: Api.RoundResult, seat: Api.SeatResult) => string} */
function reason({ rules }, result, { seat, cards_left, passes, score }) {
  const isWinner = seat === result.winner;
  const left = `${plural(cards_left.length, "card")} left`;
  if (rules.scoring !== "pot") {
    if (isWinner) return "Went out first";
    return rules.scoring === "pips" ? `${left}, with ${plural(-score, "pip")}` : left;
  }
  const paid = `1 ante${passes ? ` + ${plural(passes, "pass", "passes")}` : ""}`;
  if (!isWinner) return `${paid} + ${left}`;
  const cards = result.seats.flatMap((each) => each.cards_left).length;
  return `Pot of ${result.pot_points} + ${plural(cards, "card")} in other hands, less ${paid}`;
}

/** @type {(game: Api.Game, result: Api.RoundResult) => HTMLElement} */
export function resultTable(game, result) {
  const headings = [game.rounds > 1 ? `Round ${result.round}` : "Player", "Points"];
  if (game.stake) headings.push("Chips");
  if (game.rounds > 1) headings.push("Total");

  const rows = [...result.seats]
    .sort((a, b) => b.score - a.score)
    .map((each) => [
      [
        h("bdi", {}, playerLink(game.seats[each.seat].user, who(game, each.seat))),
        h("span", { class: "card-tags" }, each.cards_left.map(cardTag)),
        h("small", {}, reason(game, result, each)),
      ],
      h("b", { class: each.score < 0 ? "loss" : "gain" }, signed(each.score)),
      ...(game.stake ? [signed(each.chips)] : []),
      ...(game.rounds > 1 ? [h("b", {}, signed(game.seats[each.seat].score))] : []),
    ]);
  return dataTable(headings, rows, `Result of round ${result.round}`);
}
