// Choosing the house rules: by a game's name, or one at a time.

import { cardName } from "../../game/cards.js";
import { MOST_PASSES } from "../../game/limits.js";
import { firstPreset, PRESETS, presetName } from "../../game/presets.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { field, select } from "../controls.js";
import { gameChoices } from "./game-choice.js";
import { range } from "./settings-fields.js";

/** Names a variant by what a player who is stuck does. @type {(variant: Api.VariantFacts, passes?: number) => string} */
function passingWords(variant, passes) {
  if (variant.discards) return t("setting-discard");
  if (variant.passes === null) return t("setting-when-stuck");
  return t("setting-passes", { passes: passes || variant.passes });
}

/**
 * Choosing a preset sets every rule, and changing a rule selects the preset that matches, if any.
 * @param {Api.VariantFacts[]} variants
 * @param {Api.Game["rules"]} [initial]
 */
export function rulesFields(variants, initial = PRESETS[firstPreset()]) {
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
    variant: select(
      "rules.variant",
      variants.map((it) => [it.rules.variant, passingWords(it)]),
    ),
    passes: select("rules.passes", range(1, MOST_PASSES)),
    wrap: select("rules.wrap", [
      ["none", t("setting-wrap-none")],
      ["link", t("setting-wrap-link")],
      ["tunnel", t("setting-wrap-tunnel")],
    ]),
  };
  const wrapNote = h("span");
  const passesField = field(t("setting-pass-count"), rules.passes);
  const wrapField = field(t("setting-wrap"), rules.wrap, wrapNote);

  /** Offers the rules that only some variants have. A disabled field is not sent. @param {Api.VariantFacts} variant */
  function settleLocalRules({ passes, wraps }) {
    passesField.hidden = rules.passes.disabled = passes === null;
    if (passes === null || !rules.passes.value) rules.passes.value = String(passes ?? "");
    for (const [place, variant] of variants.entries())
      rules.variant.options[place].text = passingWords(variant, Number(rules.passes.value));

    wrapField.hidden = wraps.length < 2;
    rules.wrap.disabled = wraps.length < 2 || rules.ace.value !== "low";
    for (const option of rules.wrap.options) option.disabled = !wraps.includes(option.value);
    if (rules.wrap.disabled || !wraps.includes(rules.wrap.value)) rules.wrap.value = "none";
    const wrap = rules.wrap.value;
    fill(wrapNote, rules.wrap.disabled ? t("setting-wrap-ace") : t("setting-wrap-hint", { wrap }));
  }

  function settle() {
    const variant = variants[rules.variant.selectedIndex];
    const { scorings, rules: usual } = variant;
    settleLocalRules(variant);
    for (const option of rules.scoring.options) option.disabled = !scorings.includes(option.value);
    if (!scorings.includes(rules.scoring.value)) rules.scoring.value = usual.scoring;
    const chosen = Object.entries(rules).map(([rule, { value }]) => [rule, value]);
    const name = presetName(Object.fromEntries(chosen));
    for (const game of games.querySelectorAll("input")) game.checked = game.value === name;
  }
  /** @param {Api.Game["rules"]} chosen */
  function choose(chosen) {
    for (const [rule, value] of Object.entries(chosen))
      rules[/** @type {keyof typeof rules} */ (rule)].value = String(value ?? "");
    settle();
  }
  choose(initial);
  games.addEventListener("input", ({ target }) =>
    choose(PRESETS[/** @type {HTMLInputElement} */ (target).value]),
  );
  for (const control of Object.values(rules)) control.addEventListener("input", settle);

  const houseRules = [
    field(t("setting-aces"), rules.ace),
    field(t("setting-opening"), rules.opening),
    field(t("setting-scoring"), rules.scoring),
    field(t("setting-passing"), rules.variant),
    passesField,
    wrapField,
  ];
  return { games, houseRules };
}
