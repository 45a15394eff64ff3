// The table's header: its name, rules, progress and sound switch.

import { presetLabel, presetName, variantName } from "../game/presets.js";
import { potWords, progressWords, ruleWords, tableName } from "../game/words.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { detour } from "../lib/navigation.js";
import { targetWords } from "./results/ending-words.js";
import { soundSwitch } from "./sounds.js";

/** @param {Api.Game} game */
function rulesName({ rules }) {
  const [name, variant] = [presetName(rules), variantName(rules)];
  if (name) return presetLabel(name);
  if (!variant) return t("rule-house");
  // The head has room for the game's name and two rules.
  const words = ruleWords(rules);
  return words.length > 3 ? t("rule-house-variant", { game: words[0] }) : words.join(" · ");
}

/**
 * @param {import("../game/live-game.js").LiveGame} live
 * @param {AbortSignal} signal
 */
export function createHead(live, signal) {
  const game = live.shown;
  const [pot, progress] = [h("span", { class: "pot" }), h("span")];
  const target = h("p", { class: "target" });
  const element = h(
    "div",
    { class: "table-head" },
    h("div", { class: "title" }, h("h1", {}, tableName(game)), pot, soundSwitch(signal)),
    h(
      "p",
      { class: "facts" },
      h(
        "span",
        {},
        rulesName(game),
        " · ",
        h("a", { href: detour("/how-to-play") }, t("table-help")),
      ),
      !game.you && h("span", {}, t("table-watching")),
      game.tournament_id &&
        h("a", { href: `/tournaments/${game.tournament_id}` }, t("table-tournament")),
      progress,
    ),
    target,
  );

  /** @param {boolean} isAtResult */
  function draw(isAtResult) {
    // A round's result can stay on screen while play goes on, so the head says which round is live.
    const present = isAtResult ? live.latest : live.shown;
    /** @type {[HTMLElement, string | null][]} */
    const parts = [
      [pot, isAtResult ? null : potWords(present)],
      [progress, progressWords(present, isAtResult)],
      [target, targetWords(present)],
    ];
    for (const [part, words] of parts) {
      part.hidden = !words;
      redraw(part, words, () => words);
    }
  }

  return { element, draw };
}
