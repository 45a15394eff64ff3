// The rules in short: the standard ones, or those of the game or the form that the reader came from.

import { cardName } from "../game/cards.js";
import { STANDARD } from "../game/presets.js";
import { rulesSource } from "../game/rules-source.js";
import { signedTarget } from "../game/words.js";
import { h, mediumPage, paragraph } from "../lib/dom.js";
import { duration, plural, signed } from "../lib/format.js";
import { returnPath } from "../lib/navigation.js";
import { createBoard } from "../table/board.js";
import { panel } from "../ui/controls.js";

/** @typedef {import("../game/rules-source.js").Source} Source */

/** @param {string} ace */
const rowWords = (ace) =>
  `A row runs from ${ace === "low" ? "the ace up to the king" : "the two up to the ace"}.`;

const PLAYING_ON =
  "Whoever empties their hand takes the best place that is free, and the others play on.";

/** @param {Api.Game["rules"]} rules */
const standardSteps = ({ ace, opening, scoring }) => [
  opening === "left_of_dealer"
    ? "The whole deck is dealt. The player on the dealer’s left begins, with any seven."
    : `The whole deck is dealt. Whoever holds the ${cardName(opening)} plays it.`,
  `On your turn, lay one card: a seven, or the next card at either end of a row. ${rowWords(ace)}`,
  "If you can play, you must. If you cannot, you pass.",
  scoring === "places" ? PLAYING_ON : "The first to empty their hand wins the round.",
];

/** @param {Api.Game["rules"]} rules */
const shichiNarabeSteps = ({ ace, opening }) => [
  `The whole deck is dealt, and everyone lays down their sevens. ${opening === "left_of_dealer" ? "The player on the dealer’s left" : `Whoever had the ${cardName(opening)}`} begins.`,
  `On your turn, lay the next card outwards from a seven. ${rowWords(ace)}`,
  "You may pass instead, even if you could play, but only three times in a round.",
  "If you need a fourth pass you go bust: you take the worst place that is free, and your cards go on the table. A row cannot grow past a gap until the gap is filled.",
  PLAYING_ON,
];

/** @param {Api.Game["rules"]} rules */
const steps = (rules) =>
  (rules.variant === "shichi_narabe" ? shichiNarabeSteps : standardSteps)(rules);

/** @param {Api.Game["rules"]} rules */
function scoring({ ace, scoring }) {
  if (scoring === "places")
    return "You win 1 point for each player who is placed below you, and lose 1 for each above.";
  if (scoring === "cards") return "Everyone else loses 1 point for each card left in their hand.";
  if (scoring === "pips") {
    return `Everyone else loses the pips left in their hand: a jack counts 11, a queen 12, a king 13 and an ace ${ace === "low" ? 1 : 14}.`;
  }
  return "Everyone puts 1 point in the pot, and 1 more for each pass. The winner takes the pot, and 1 point for every card left in another hand.";
}

/** @param {Source | null} game */
function terms(game) {
  if (!game)
    return "A table’s house rules may count cards, pips or places instead, or make it Shichi Narabe.";
  if (!game.terms) return "The highest total wins the game.";
  const { stake, target } = game.terms;
  const worth = stake ? `A point is worth ${plural(stake, "chip")}.` : "No chips are at stake.";
  const end = signedTarget(/** @type {Api.Game} */ ({ target, rules: game.rules }));
  const rounds = plural(game.terms.rounds, "round");
  return end
    ? `${worth} The game ends when a total reaches ${signed(end)}, or else after ${rounds}. The highest total wins.`
    : `${worth} The highest total after ${rounds} wins the game.`;
}

/** @param {Source | null} game */
const notes = (game) => [
  ["Scoring", `${scoring(game?.rules ?? STANDARD)} ${terms(game)}`],
  [
    "The trick",
    game?.rules.variant === "shichi_narabe"
      ? "Spend your passes to sit on the sixes and eights that others need, but keep enough for when you are stuck."
      : "Open the rows that lead to your own far cards, and sit on the sixes, sevens and eights that others need.",
  ],
  [
    "Take your time",
    `A turn may last ${game?.turn_seconds ? duration(game.turn_seconds) : "days"}. If it runs out, a bot moves for you, and after two in a row autoplay takes over. Queue your next cards, and nobody has to wait.`,
  ],
  ["With a keyboard", "Tab and the arrow keys go between the cards that fit, and Enter plays one."],
];

/** @param {import("../lib/navigation.js").Page} page */
export default async function howToPlayView({ signal, show }) {
  const from = returnPath();
  const game = from ? await rulesSource(from, signal) : null;
  const rules = game?.rules ?? STANDARD;
  const board = createBoard();
  board.draw({
    rules,
    layout: {
      clubs: ["7C", "8C"],
      diamonds: ["5D", "6D", "7D", "8D", "9D", "TD", "JD", "QD"],
      hearts: ["7H"],
      spades: ["6S", "7S"],
    },
    playable: ["6C", "9C", "4D", "KD", "6H", "8H", "5S", "8S"],
  });
  show(
    "How to play",
    mediumPage(
      "How to play",
      game &&
        paragraph("These are the rules of ", h("a", { href: from }, h("bdi", {}, game.title)), "."),
      h(
        "ol",
        { class: "rules" },
        steps(rules).map((rule) => h("li", {}, rule)),
      ),
      h(
        "figure",
        { class: "felt" },
        board.element,
        h("figcaption", {}, "The dashed places are the cards that can be played next."),
      ),
      h(
        "div",
        { class: "tiles pairs" },
        notes(game).map(([title, text]) => panel(title, paragraph(text))),
      ),
      from && h("a", { class: "button", href: from }, "Go back"),
    ),
  );
}
