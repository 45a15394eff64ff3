// The games that people know by name, as sets of house rules.

/** @type {Api.Game["rules"]} */
export const STANDARD = { ace: "high", opening: "7D", scoring: "pot", variant: "standard" };

/** @type {Record<string, Api.Game["rules"]>} */
export const PRESETS = {
  "Fan Tan": STANDARD,
  "For places": { ...STANDARD, scoring: "places" },
  "Badam Satti": { ...STANDARD, ace: "low", opening: "7H", scoring: "pips" },
  "Shichi Narabe": { ...STANDARD, ace: "low", scoring: "places", variant: "shichi_narabe" },
};

/** @type {Record<string, string>} */
export const ABOUT = {
  "Fan Tan": "The classic. First one out takes the pot.",
  "For places": "Everyone plays on until they are out.",
  "Badam Satti": "From India. High cards left cost the most.",
  "Shichi Narabe": "From Japan. Three passes, and no more.",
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
