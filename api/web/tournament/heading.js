// A tournament's name, settings and progress.

import { tournamentSettings } from "../game/tournament-summary.js";
import { endWords, tournamentProgress } from "../game/tournament-words.js";
import { markedName } from "../game/words.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** With `leavesNextGame`, an unfinished league's progress is omitted, as another panel shows it. */
export function createHeading({ leavesNextGame = false } = {}) {
  const [name, settings, ending] = [h("h1"), h("p", { class: "quiet particulars" }), h("p")];
  const progress = h("p", { class: "progress", role: "status" });

  /** @param {Api.Tournament} tournament */
  function draw(tournament) {
    const by = t("cup-run-by", { name: `\u2068${markedName(tournament.organiser)}\u2069` });
    const isLeftOut = leavesNextGame && tournament.schedule && !tournament.finished_at;
    /** @type {[HTMLElement, string | null][]} */
    const parts = [
      [name, tournament.name],
      [settings, `${tournamentSettings(tournament)} · ${by}`],
      [progress, isLeftOut ? null : tournamentProgress(tournament)],
      [ending, endWords(tournament)],
    ];
    for (const [element, words] of parts) redraw(element, words, () => words);
  }

  return { element: h("div", {}, name, settings, progress, ending), draw };
}
