// The score tables for one round and for the whole game.

import { hasDiscards } from "../../game/presets.js";
import { placeWords, who } from "../../game/words.js";
import { h, small } from "../../lib/dom.js";
import { ordinal, signed } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { cardTag } from "../../ui/card.js";
import { dataTable } from "../../ui/controls.js";
import { playerLink } from "../../ui/player-link.js";

/** @type {(game: Api.Game, result: Api.RoundResult, seat: Api.SeatResult) => string} */
function discardsReason({ rules }, { seats }, { place, cards_left, score }) {
  const isShared = seats.filter((each) => each.place === place).length > 1;
  const count = cards_left.length;
  return t(count && rules.scoring === "pips" ? "result-discard-pips" : "result-discards", {
    place: isShared ? t("result-shared-place", { place: ordinal(place) }) : ordinal(place),
    count,
    pips: -score,
  });
}

/** @type {(game: Api.Game, result: Api.RoundResult, seat: Api.SeatResult) => string} */
function reason(game, result, each) {
  const [{ rules }, { seat, cards_left, passes, score }] = [game, each];
  if (hasDiscards(rules)) return discardsReason(game, result, each);
  const isWinner = seat === result.winner;
  const count = cards_left.length;
  const place = placeWords(game, each);
  const canBust = game.seats[seat].passes_left !== null;
  const wasLastIn = canBust && !each.busted && cards_left.length > 0;
  if (place && wasLastIn) return t("result-place-last", { place, count });
  if (place) return count ? t("result-place-cards", { place, count }) : place;
  if (rules.scoring !== "pot") {
    if (isWinner) return t("result-out-first");
    return t(rules.scoring === "pips" ? "result-pips" : "result-cards", { count, pips: -score });
  }
  const paid = t("result-paid", { passes });
  if (!isWinner) return `${paid} + ${t("result-cards", { count })}`;
  const cards = result.seats.flatMap((each) => each.cards_left).length;
  return t("result-pot", { pot: result.pot_points, count: cards, paid });
}

/** @type {(game: Api.Game, seat: number) => HTMLElement} */
const name = (game, seat) => h("bdi", {}, playerLink(game.seats[seat].user, who(game, seat)));

/** @type {(game: Api.Game, figures: {score: number, chips: number}) => Child[]} */
const amounts = ({ stake }, { score, chips }) => [
  h("b", { class: score < 0 ? "loss" : "gain" }, signed(score)),
  ...(stake ? [signed(chips)] : []),
];

/** @type {(game: Api.Game, first: string) => string[]} */
const headings = ({ stake }, first) => [
  first,
  t("result-points"),
  ...(stake ? [t("result-chips")] : []),
];

/** @param {Api.Seat} seat */
const ratingChange = ({ user, rating_before, rating_after }) =>
  rating_before !== null &&
  rating_after !== null &&
  small(
    t(user ? "result-rating" : "result-mark", {
      rating: String(rating_after),
      change: rating_after - rating_before,
    }),
  );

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
  const first =
    game.rounds > 1 ? t("result-round-alone", { round: result.round }) : t("result-player");
  return dataTable(headings(game, first), rows, t("result-of-round", { round: result.round }));
}

/** @type {(game: Api.Game, results: Api.RoundResult[]) => HTMLElement} */
export function standingsTable(game, results) {
  /** @param {number} seat */
  const byRound = (seat) => results.map(({ seats }) => signed(seats[seat].score)).join(", ");
  const rows = [...game.seats]
    .sort((a, b) => b.score - a.score)
    .map((each) => [
      [
        name(game, each.seat),
        small(t("result-by-round", { scores: byRound(each.seat) || "…" })),
        ratingChange(each),
      ],
      ...amounts(game, each),
    ]);
  const first = game.status === "finished" ? t("result-whole") : t("result-so-far");
  return dataTable(headings(game, first), rows, t("result-standings"));
}
