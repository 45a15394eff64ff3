// The rules in short: the standard ones, or those of the game or the form that the reader came from.

import { cardName } from "../game/cards.js";
import { STANDARD } from "../game/presets.js";
import { rulesSource } from "../game/rules-source.js";
import { signedTarget } from "../game/words.js";
import { h, mediumPage, paragraph } from "../lib/dom.js";
import { duration, signed } from "../lib/format.js";
import { rich, t } from "../lib/messages.js";
import { returnPath } from "../lib/navigation.js";
import { createBoard } from "../table/board.js";
import { panel } from "../ui/controls.js";

/** @typedef {import("../game/rules-source.js").Source} Source */

/** @param {Api.Game["rules"]} rules */
const standardSteps = ({ ace, opening, scoring }) => [
  opening === "left_of_dealer" ? t("help-deal-left") : t("help-deal", { card: cardName(opening) }),
  `${t("help-turn")} ${t("help-row", { ace })}`,
  t("help-must-play"),
  scoring === "places" ? t("help-play-on") : t("help-first-wins"),
];

/** @param {Api.Game["rules"]} rules */
const shichiNarabeSteps = ({ ace, opening }) => [
  opening === "left_of_dealer"
    ? t("help-narabe-deal-left")
    : t("help-narabe-deal", { card: cardName(opening) }),
  `${t("help-narabe-turn")} ${t("help-row", { ace })}`,
  t("help-narabe-pass"),
  t("help-narabe-bust"),
  t("help-play-on"),
];

/** @param {Api.Game["rules"]} rules */
const steps = (rules) =>
  (rules.variant === "shichi_narabe" ? shichiNarabeSteps : standardSteps)(rules);

/** @param {Api.Game["rules"]} rules */
function scoring({ ace, scoring }) {
  if (scoring === "places") return t("help-score-places");
  if (scoring === "cards") return t("help-score-cards");
  if (scoring === "pips") return t("help-score-pips", { ace: ace === "low" ? 1 : 14 });
  return t("help-score-pot");
}

/** @param {Source | null} game */
function terms(game) {
  if (!game) return t("help-house-rules");
  if (!game.terms) return t("help-highest");
  const { stake, target, rounds } = game.terms;
  const worth = stake ? t("help-stake", { stake }) : t("setting-no-stake");
  const end = signedTarget(/** @type {Api.Game} */ ({ target, rules: game.rules }));
  const ending = end
    ? t("help-end-target", { total: signed(end), rounds })
    : t("help-end", { rounds });
  return `${worth} ${ending}`;
}

/** @param {number} [seconds] */
const turnLength = (seconds) =>
  seconds ? t("help-turn-length", { time: duration(seconds) }) : t("help-turn-days");

/** @param {Source | null} game */
const notes = (game) => [
  [t("help-scoring"), `${scoring(game?.rules ?? STANDARD)} ${terms(game)}`],
  [
    t("help-tactics"),
    game?.rules.variant === "shichi_narabe" ? t("help-narabe-tactics") : t("help-tactics-text"),
  ],
  [t("help-time"), `${turnLength(game?.turn_seconds)} ${t("help-timeout")}`],
  [t("help-keyboard"), t("help-keyboard-text")],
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
    t("help-title"),
    mediumPage(
      t("help-title"),
      game &&
        paragraph(rich("help-source", { game: h("a", { href: from }, h("bdi", {}, game.title)) })),
      h(
        "ol",
        { class: "rules" },
        steps(rules).map((rule) => h("li", {}, rule)),
      ),
      h("figure", { class: "felt" }, board.element, h("figcaption", {}, t("help-figure"))),
      h(
        "div",
        { class: "tiles pairs" },
        notes(game).map(([title, text]) => panel(title, paragraph(text))),
      ),
      from && h("a", { class: "button", href: from }, t("help-back")),
    ),
  );
}
