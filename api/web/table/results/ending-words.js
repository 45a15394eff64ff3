// Describes a game's target, and why a round or a game ended as it did.

import { signedTarget, who } from "../../game/words.js";
import { listed, plural, signed, signedPlural } from "../../lib/format.js";

/** @type {(game: Api.Game, seats: {seat: number}[]) => string} */
const names = (game, seats) =>
  listed(seats.map(({ seat }) => (seat === game.you?.seat ? "you" : who(game, seat))));

/** @param {string} sentence */
const opening = (sentence) => sentence.replace(/^you\b/, "You");

/** The seats nearest the target, and their total. @type {(game: Api.Game, target: number) => [Api.Seat[], number]} */
function furthest({ seats }, target) {
  const total = Math[target < 0 ? "min" : "max"](...seats.map(({ score }) => score));
  return [seats.filter(({ score }) => score === total), total];
}

/** What reaching the target means, and who is nearest. Null unless an active game has a target. @param {Api.Game} game */
export function targetWords(game) {
  const target = signedTarget(game);
  if (!target || game.status !== "active") return null;
  const rule =
    target < 0
      ? `When anyone falls to ${signed(target)}, the highest total wins.`
      : `When anyone reaches ${signed(target)}, the highest total wins.`;
  const [seats, total] = furthest(game, target);
  if (seats.length === game.players) return rule;
  return `${rule} Nearest: ${names(game, seats)}, on ${signed(total)}.`;
}

/** @param {Api.Game} game A finished game. */
function whyItEnded(game) {
  const target = signedTarget(game);
  if (!target) return null;
  const [seats, total] = furthest(game, target);
  if (total / target < 1)
    return `Nobody reached ${signed(target)} in ${plural(game.rounds, "round")}, so the game ended there.`;
  const [subject, goal] = [names(game, seats), signed(target)];
  return opening(
    target < 0
      ? `${subject} fell to ${signed(total)}, and the game ends at ${goal}.`
      : `${subject} reached ${signed(total)}, and the game ends at ${goal}.`,
  );
}

/** @param {Api.Game} game A finished game. */
function whyTheyWon({ winners, seats, target }) {
  if (!winners.length) return null;
  const best = seats[winners[0]].score;
  if (seats.some(({ forfeited, score }) => forfeited && score >= best))
    return "Whoever forfeits cannot win.";
  return target ? "The highest total wins." : null;
}

/**
 * Explains a round won with cards still in hand, because everyone else went bust.
 * @type {(game: Api.Game, result: Api.RoundResult) => string | null}
 */
export function lastOneInWords(game, { seats, winner }) {
  if (!seats[winner].cards_left.length) return null;
  return winner === game.you?.seat
    ? "Everyone else went bust, so you were the last one in."
    : `Everyone else went bust, so ${who(game, winner)} was the last one in.`;
}

/** The explanation that goes under the heading that names the winner. @type {(game: Api.Game, result: Api.RoundResult) => string} */
export function endingWords(game, result) {
  const isFinished = game.status === "finished";
  const sentences = [
    (!isFinished || result.round === 1) && lastOneInWords(game, result),
    isFinished && whyItEnded(game),
    isFinished && whyTheyWon(game),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** What the player won or lost, in the round or the finished game. @type {(game: Api.Game, result: Api.RoundResult) => string | null} */
export function takingsWords(game, result) {
  if (!game.you) return null;
  const { score, chips } = (game.status === "finished" ? game : result).seats[game.you.seat];
  return game.stake
    ? `${signedPlural(chips, "chip")} for you`
    : `${signedPlural(score, "point")} for you`;
}
