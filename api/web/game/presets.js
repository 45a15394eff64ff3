// The games that people know by name, as sets of house rules.

import { t } from "../lib/messages.js";

/** @type {Api.Game["rules"]} */
export const STANDARD = { ace: "high", opening: "7D", scoring: "pot", variant: "standard" };

/** The keys are never shown: `presetLabel` translates them. @type {Record<string, Api.Game["rules"]>} */
export const PRESETS = {
  "Fan Tan": STANDARD,
  "For places": { ...STANDARD, scoring: "places" },
  "Badam Satti": { ...STANDARD, ace: "low", opening: "7H", scoring: "pips" },
  "Shichi Narabe": { ...STANDARD, ace: "low", scoring: "places", variant: "shichi_narabe" },
};

/** @type {Record<string, string>} */
const LABELS = {
  "Fan Tan": t("preset-fan-tan"),
  "For places": t("preset-places"),
  "Badam Satti": t("preset-badam"),
  "Shichi Narabe": t("preset-shichi"),
};

/** A preset's name in the reader's language. @param {string} name A key of `PRESETS`. */
export const presetLabel = (name) => LABELS[name];

/** @type {Record<string, string>} */
export const ABOUT = {
  "Fan Tan": t("preset-fan-tan-about"),
  "For places": t("preset-places-about"),
  "Badam Satti": t("preset-badam-about"),
  "Shichi Narabe": t("preset-shichi-about"),
};

/** @type {(rules: Record<string, unknown>) => string | undefined} */
export const presetName = (rules) =>
  Object.keys(PRESETS).find((name) =>
    Object.entries(PRESETS[name]).every(([rule, value]) => rules[rule] === value),
  );

/** The name of the preset for a variant other than the standard one. @param {Api.Game["rules"]} rules */
export const variantName = ({ variant }) =>
  variant === STANDARD.variant
    ? undefined
    : Object.keys(PRESETS).find((name) => PRESETS[name].variant === variant);

/** The presets whose name says more than a list of their house rules would. */
export const WELL_KNOWN = ["Badam Satti", "Shichi Narabe"];
