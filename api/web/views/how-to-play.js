// Summarises the rules of the game or form that the reader came from, or else of their usual game.

import { cardName } from "../game/cards.js";
import {
  firstPreset,
  hasDiscards,
  offeredPresets,
  PRESETS,
  presetLabel,
  STANDARD,
} from "../game/presets.js";
import { rulesSource } from "../game/rules-source.js";
import { signedTarget } from "../game/words.js";
import { h, mediumPage, paragraph, small } from "../lib/dom.js";
import { duration, sentences, signed } from "../lib/format.js";
import { rich, t } from "../lib/messages.js";
import { returnPath } from "../lib/navigation.js";
import { createBoard } from "../table/board.js";
import { panel } from "../ui/controls.js";
import { ABOUT } from "../ui/games/game-choice.js";

/** @typedef {import("../game/rules-source.js").Source} Source */

/** @param {Api.Game["rules"]} rules */
const firstSteps = ({ ace, opening }) => [
  opening === "left_of_dealer" ? t("help-deal-left") : t("help-deal", { card: cardName(opening) }),
  sentences(t("help-turn"), t("help-row", { ace })),
];

/** @param {Api.Game["rules"]} rules */
const paiQiSteps = (rules) => [
  ...firstSteps(rules),
  t("help-pai-qi-discard"),
  t("help-pai-qi-dead"),
  t("help-pai-qi-end"),
];

/** @param {Api.Game["rules"]} rules */
const standardSteps = (rules) => [
  ...firstSteps(rules),
  t("help-must-play"),
  rules.scoring === "places" ? t("help-play-on") : t("help-first-wins"),
];

/** @param {Api.Game["rules"]} rules */
const shichiNarabeSteps = ({ ace, opening, passes, wrap }) => [
  opening === "left_of_dealer"
    ? t("help-narabe-deal-left")
    : t("help-narabe-deal", { card: cardName(opening) }),
  sentences(t("help-narabe-turn"), t("help-row", { ace })),
  ...(passes === 3
    ? [t("help-narabe-pass"), t("help-narabe-bust")]
    : [t("help-narabe-passes", { passes: passes ?? 0 }), t("help-narabe-no-passes")]),
  ...(wrap === "none" ? [] : [sentences(t("help-wrap"), t("help-wrap-end", { wrap }))]),
  t("help-play-on"),
];

/** @param {Api.Game["rules"]} rules */
function steps(rules) {
  if (hasDiscards(rules)) return paiQiSteps(rules);
  return rules.variant === "shichi_narabe" ? shichiNarabeSteps(rules) : standardSteps(rules);
}

/** @param {Api.Game["rules"]} rules */
function tactics(rules) {
  if (hasDiscards(rules)) return t("help-pai-qi-tactics");
  return rules.variant === "shichi_narabe" ? t("help-narabe-tactics") : t("help-tactics-text");
}

/** @param {Api.Game["rules"]} rules */
function scoring(rules) {
  const { ace, scoring } = rules;
  if (hasDiscards(rules))
    return scoring === "pips"
      ? t("help-pai-qi-pips", { ace: ace === "low" ? 1 : 14 })
      : t("help-pai-qi-cards");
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
  [t("help-tactics"), tactics(game?.rules ?? STANDARD)],
  [t("help-time"), sentences(turnLength(game?.turn_seconds), t("help-timeout"))],
  [t("help-keyboard"), t("help-keyboard-text")],
];

/** A preset's title and rules, or null for the standard game. @type {(name: string) => Source | null} */
const presetSource = (name) =>
  PRESETS[name] === STANDARD ? null : { title: presetLabel(name), rules: PRESETS[name] };

/** Links to each preset's rules. The links keep `query`, for the link back. @param {URLSearchParams} query */
function otherGames(query) {
  const items = offeredPresets().map((name) => {
    const address = new URLSearchParams(query);
    address.set("game", name);
    const link = h("a", { href: `/how-to-play?${address}` }, presetLabel(name));
    return h("p", {}, link, h("br"), small(ABOUT[name]));
  });
  return panel(t("help-games"), items, paragraph(t("help-local-rules")));
}

/** @param {import("../lib/navigation.js").Page} page */
export default async function howToPlayView({ query, signal, show }) {
  const from = returnPath();
  const chosen = offeredPresets().find((name) => name === query.get("game"));
  const source = from && !chosen ? await rulesSource(from, signal) : null;
  const game = source ?? presetSource(chosen ?? firstPreset());
  const title = game && h("bdi", {}, game.title);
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
        paragraph(rich("help-source", { game: source ? h("a", { href: from }, title) : title })),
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
      !source && otherGames(query),
      from && h("a", { class: "button", href: from }, t("help-back")),
    ),
  );
}
