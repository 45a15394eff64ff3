// Choosing the house rules: by a game's name, or one at a time.

import { cardName } from "../../game/cards.js";
import { PRESETS, presetName } from "../../game/presets.js";
import { t } from "../../lib/messages.js";
import { field, select } from "../controls.js";
import { gameChoices } from "./game-choice.js";

/** @type {(variant: Api.VariantFacts) => [string, string]} */
const passingOption = ({ rules, passes }) => [
  rules.variant,
  passes === null ? t("setting-when-stuck") : t("setting-passes", { passes }),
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
      ["high", t("setting-ace-high")],
      ["low", t("setting-ace-low")],
    ]),
    opening: select("rules.opening", [...sevens, ["left_of_dealer", t("setting-dealers-left")]]),
    scoring: select("rules.scoring", [
      ["pot", t("setting-pot")],
      ["cards", t("setting-cards")],
      ["pips", t("setting-pips")],
      ["places", t("setting-places")],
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
    for (const [rule, control] of Object.entries(rules))
      control.value = chosen[/** @type {keyof typeof rules} */ (rule)];
    settle();
  }
  if (initial) choose(initial);
  games.addEventListener("input", ({ target }) =>
    choose(PRESETS[/** @type {HTMLInputElement} */ (target).value]),
  );
  for (const control of Object.values(rules)) control.addEventListener("input", settle);

  const houseRules = [
    field(t("setting-aces"), rules.ace),
    field(t("setting-opening"), rules.opening),
    field(t("setting-scoring"), rules.scoring),
    field(t("setting-passing"), rules.variant),
  ];
  return { games, houseRules };
}
