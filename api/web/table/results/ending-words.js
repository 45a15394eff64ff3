// Describes a game's target, and why a round or a game ended as it did.

import { hasDiscards } from "../../game/presets.js";
import { aboutSeat, aboutSeats, seatName, signedTarget } from "../../game/words.js";
import { listed, sentences } from "../../lib/format.js";
import { t } from "../../lib/messages.js";

/** The seats nearest the target, and their total. @type {(game: Api.Game, target: number) => [number[], number]} */
function furthest({ seats }, target) {
  const total = Math[target < 0 ? "min" : "max"](...seats.map(({ score }) => score));
  return [seats.filter(({ score }) => score === total).map(({ seat }) => seat), total];
}

/** What reaching the target means, and who is nearest. Null unless an active game has a target. @param {Api.Game} game */
export function targetWords(game) {
  const target = signedTarget(game);
  if (!target || game.status !== "active") return null;
  const rule = t(target < 0 ? "result-target-low" : "result-target-high", { target });
  const [seats, total] = furthest(game, target);
  if (seats.length === game.players) return rule;
  const names = listed(
    seats.map((seat) => (seat === game.you?.seat ? t("seat-you-listed") : seatName(game, seat))),
  );
  return sentences(rule, t("result-nearest", { names, total, count: seats.length }));
}

/** @param {Api.Game} game A finished game. */
function whyItEnded(game) {
  const target = signedTarget(game);
  if (!target) return null;
  const [seats, total] = furthest(game, target);
  if (total / target < 1) return t("result-unreached", { target, rounds: game.rounds });
  return t(target < 0 ? "result-fell" : "result-reached", {
    ...aboutSeats(game, seats),
    total,
    target,
  });
}

/** @param {Api.Game} game A finished game. */
function whyTheyWon({ winners, seats, target }) {
  if (!winners.length) return null;
  const best = seats[winners[0]].score;
  if (seats.some(({ forfeited, score }) => forfeited && score >= best)) return t("result-forfeit");
  return target ? t("result-highest") : null;
}

/**
 * Explains a round won because everyone else went bust.
 * @type {(game: Api.Game, result: Api.RoundResult) => string | null}
 */
export function lastOneInWords(game, { seats, winner }) {
  if (hasDiscards(game.rules) || !seats[winner].cards_left.length) return null;
  return t("result-last-in", aboutSeat(game, winner));
}

/** The line under the winner's name. @type {(game: Api.Game, result: Api.RoundResult) => string} */
export function endingWords(game, result) {
  const isFinished = game.status === "finished";
  return sentences(
    (!isFinished || result.round === 1) && lastOneInWords(game, result),
    isFinished && whyItEnded(game),
    isFinished && whyTheyWon(game),
  );
}

/** What the player won or lost, in the round or the finished game. @type {(game: Api.Game, result: Api.RoundResult) => string | null} */
export function takingsWords(game, result) {
  if (!game.you) return null;
  const { score, chips } = (game.status === "finished" ? game : result).seats[game.you.seat];
  return game.stake ? t("result-your-chips", { chips }) : t("result-your-points", { score });
}
