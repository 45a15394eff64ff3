// Finds the rules for the help page: those of the game, tournament or form that the reader came from.

import { find } from "../client/request.js";
import { draftAt } from "../lib/drafts.js";
import { t } from "../lib/messages.js";
import { firstPreset, PRESETS, presetLabel, presetName } from "./presets.js";
import { gameTitle } from "./words.js";

/**
 * @typedef {object} Source
 * @property {string} title
 * @property {Api.Game["rules"]} rules
 * @property {number} [turn_seconds]
 * @property {Pick<Api.Game, "stake" | "rounds" | "target">} [terms]
 */

/** Maps the first segment of a page's path to the API's. @type {Record<string, string>} */
const COLLECTIONS = {
  games: "games",
  join: "invites",
  tournaments: "tournaments",
  enter: "tournament-invites",
};

/** @type {(address: string) => Source} */
function fromForm(address) {
  const draft = draftAt(address);
  const usual = Object.entries(PRESETS[String(draft.preset)] ?? PRESETS[firstPreset()]);
  /** @type {Record<string, unknown>} */
  const rules = Object.fromEntries(usual.map(([rule, it]) => [rule, draft[`rules.${rule}`] ?? it]));
  rules.passes = Number(rules.passes) || null;
  const name = presetName(rules);
  return {
    title: name ? presetLabel(name) : t("preset-unnamed"),
    rules: /** @type {Api.Game["rules"]} */ (rules),
    turn_seconds: Number(draft.turn_seconds) || undefined,
  };
}

/** @type {(address: string, signal: AbortSignal) => Promise<Source | null>} */
export async function rulesSource(address, signal) {
  if (/^\/(new|lobby|tournaments\/(new|weekly))(\?|$)/.test(address)) return fromForm(address);
  const [, view, id] = address.match(/^\/(games|join|tournaments|enter)\/([\w-]+)/) ?? [];
  /** @type {Api.Game | Api.Tournament | null} */
  const found = id ? await find(`/${COLLECTIONS[view]}/${id}`, signal) : null;
  if (!found) return null;
  const { rules, turn_seconds, rounds } = found;
  return "seats" in found
    ? { title: gameTitle(found), rules, turn_seconds, terms: found }
    : { title: found.name, rules, turn_seconds, terms: { stake: 0, rounds, target: null } };
}
