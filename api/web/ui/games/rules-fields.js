// Choosing the house rules: by a game's name, or one at a time.

import { cardName } from "../../game/cards.js";
import { PRESETS, presetName } from "../../game/presets.js";
import { field, select } from "../controls.js";
import { gameChoices } from "./game-choice.js";

/** @type {(variant: Api.VariantFacts) => [string, string]} */
const passingOption = ({ rules, passes }) => [
  rules.variant,
  passes === null ? "When stuck" : `${passes}, or bust`,
];

/**
 * Choosing a preset sets every rule, and changing a rule selects the preset that matches, if any.
 * @param {Api.VariantFacts[]} variants
 * @param {Api.Game["rules"]} [initial]
 */
export function rulesFields(variants, initial) {
  const games = gameChoices();
  /** @type {[string, string][]} */
  const sevens = ["7D", "7C", "7H", "7S"].map((card) => [card, cardName(card)]);
  const rules = {
    ace: select("rules.ace", [
      ["high", "High"],
      ["low", "Low"],
    ]),
    opening: select("rules.opening", [...sevens, ["left_of_dealer", "Dealer’s left"]]),
    scoring: select("rules.scoring", [
      ["pot", "Pot"],
      ["cards", "Cards left"],
      ["pips", "Pips left"],
      ["places", "Places"],
    ]),
    variant: select("rules.variant", variants.map(passingOption)),
  };

  function settle() {
    const { scorings, rules: usual } = variants[rules.variant.selectedIndex];
    for (const option of rules.scoring.options) option.disabled = !scorings.includes(option.value);
    if (!scorings.includes(rules.scoring.value)) rules.scoring.value = usual.scoring;
    const chosen = Object.entries(rules).map(([rule, { value }]) => [rule, value]);
    const name = presetName(Object.fromEntries(chosen));
    for (const game of games.querySelectorAll("input")) game.checked = game.value === name;
  }
  /** @param {Api.Game["rules"]} chosen */
  function choose(chosen) {
    for (const [rule, value] of Object.entries(chosen))
      rules[/** @type {keyof typeof rules} */ (rule)].value = value;
    settle();
  }
  if (initial) choose(initial);
  games.addEventListener("input", ({ target }) =>
    choose(PRESETS[/** @type {HTMLInputElement} */ (target).value]),
  );
  for (const control of Object.values(rules)) control.addEventListener("input", settle);

  const houseRules = [
    field("Aces", rules.ace),
    field("Who opens", rules.opening),
    field("Scoring", rules.scoring),
    field("Passing", rules.variant),
  ];
  return { games, houseRules };
}
