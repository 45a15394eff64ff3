// The rules, in short.

import { h } from "../lib/dom.js";
import { createBoard } from "../table/board.js";
import { panel } from "../ui/controls.js";

const RULES = [
  "The whole deck is dealt. Whoever holds the seven of diamonds plays it.",
  "On your turn, lay one card: a seven, or the next card at either end of a row.",
  "If you can play, you must. If you cannot, you pass.",
  "The first to empty their hand wins the round.",
];

const NOTES = [
  [
    "Scoring",
    "Everyone puts 1 point in the pot, and 1 more for each pass. The winner takes the pot, and 1 point for every card left in another hand. A table’s house rules may count cards or pips instead.",
  ],
  [
    "The trick",
    "Open the rows that lead to your own far cards, and sit on the sixes, sevens and eights that others need.",
  ],
  [
    "Take your time",
    "A turn may last days. If it runs out, a bot moves for you. Queue your next cards, or turn on autoplay, and nobody has to wait.",
  ],
  ["With a keyboard", "Tab and the arrow keys go between the cards that fit, and Enter plays one."],
];

/** @param {import("../lib/navigation.js").Page} page */
export default function howToPlayView({ show }) {
  const board = createBoard();
  board.draw({
    rules: { ace: "high", opening: "7D", scoring: "pot" },
    layout: {
      clubs: ["7C", "8C"],
      diamonds: ["5D", "6D", "7D", "8D", "9D", "TD", "JD", "QD"],
      hearts: [],
      spades: ["6S", "7S"],
    },
    playable: ["6C", "9C", "4D", "KD", "7H", "5S", "8S"],
  });
  show(
    "How to play",
    h(
      "div",
      { class: "page medium" },
      h("h1", {}, "How to play"),
      h(
        "ol",
        { class: "rules" },
        RULES.map((rule) => h("li", {}, rule)),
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
        NOTES.map(([title, text]) => panel(title, h("p", {}, text))),
      ),
    ),
  );
}
