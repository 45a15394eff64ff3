// The games that people know by name, as sets of house rules.

import { t } from "../lib/messages.js";
import { load, save } from "../lib/storage.js";

/** @type {Api.Game["rules"]} */
export const STANDARD = {
  ace: "high",
  opening: "7D",
  scoring: "pot",
  variant: "standard",
  passes: null,
  wrap: "none",
};

/** @type {Api.Game["rules"]} */
const NARABE = { ...STANDARD, ace: "low", scoring: "places", variant: "shichi_narabe", passes: 3 };

/** The keys are never shown: `presetLabel` translates them. @type {Record<string, Api.Game["rules"]>} */
export const PRESETS = {
  "Fan Tan": STANDARD,
  "For places": { ...STANDARD, scoring: "places" },
  "Badam Satti": { ...STANDARD, ace: "low", opening: "7H", scoring: "pips" },
  "Shichi Narabe": NARABE,
  Tunnel: { ...NARABE, wrap: "tunnel" },
  "Pai Qi": { ...STANDARD, ace: "low", opening: "7S", scoring: "pips", variant: "pai_qi" },
};

/** @type {Record<string, string>} */
const LABELS = {
  "Fan Tan": t("preset-fan-tan"),
  "For places": t("preset-places"),
  "Badam Satti": t("preset-badam"),
  "Shichi Narabe": t("preset-shichi"),
  Tunnel: t("preset-tunnel"),
  "Pai Qi": t("preset-pai-qi"),
};

/** A preset's name in the reader's language. @param {string} name A key of `PRESETS`. */
export const presetLabel = (name) => LABELS[name];

/** Compares values as text, since `rules` may come from a form. @type {(rules: Record<string, unknown>) => string | undefined} */
export const presetName = (rules) =>
  Object.keys(PRESETS).find((name) =>
    Object.entries(PRESETS[name]).every(
      ([rule, value]) => `${rules[rule] ?? ""}` === `${value ?? ""}`,
    ),
  );

/** The name of the preset for a variant other than the standard one. @param {Api.Game["rules"]} rules */
export const variantName = ({ variant }) =>
  variant === STANDARD.variant
    ? undefined
    : Object.keys(PRESETS).find((name) => PRESETS[name].variant === variant);

/** The presets whose name says more than a list of their house rules would. */
export const WELL_KNOWN = ["Badam Satti", "Shichi Narabe", "Tunnel", "Pai Qi"];

/** Whether a player who is stuck discards, and nobody passes. @param {Api.Game["rules"]} rules */
export const hasDiscards = ({ variant }) => variant === PRESETS["Pai Qi"].variant;

const CHOICE_KEY = "sevens.preset";

/** The preset for each region or language. @type {Record<string, string>} */
const LOCAL_GAMES = {
  JP: "Shichi Narabe",
  ja: "Shichi Narabe",
  TW: "Pai Qi",
  "zh-Hant": "Pai Qi",
  IN: "Badam Satti",
  hi: "Badam Satti",
};

function browsersGame() {
  try {
    const { region, language, script } = new Intl.Locale(navigator.language).maximize();
    return (
      LOCAL_GAMES[region ?? ""] ?? LOCAL_GAMES[language] ?? LOCAL_GAMES[`${language}-${script}`]
    );
  } catch {
    // Some browsers report a malformed tag, such as `en-US@posix`.
    return undefined;
  }
}

/**
 * The preset to offer first: the last one chosen, or else the one for the page's language or the
 * browser's locale.
 * @returns {string}
 */
export const firstPreset = () =>
  [load(CHOICE_KEY), t("language-game"), browsersGame()].find((it) => Object.hasOwn(PRESETS, it)) ??
  "Fan Tan";

/** The presets' names, in the order in which they are offered. */
export const offeredPresets = () => [...new Set([firstPreset(), ...Object.keys(PRESETS)])];

/** @param {string} name */
export const rememberPreset = (name) => save(CHOICE_KEY, name);
