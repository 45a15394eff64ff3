// The commentary beside the table: what was missed, the last round's result, and recent moves.

import { eventWords, wins } from "../game/words.js";
import { h, paragraph, redraw } from "../lib/dom.js";
import { button, panel } from "../ui/controls.js";
import { lastOneInWords } from "./results/ending-words.js";
import { resultTable } from "./results/result.js";

const MOVES_LISTED = 8;

/** @param {import("../game/live-game.js").LiveGame} live */
export function createCommentary(live) {
  const [missed, lastRound] = [h("div", { class: "missed" }), h("div")];
  // Lines are added rather than redrawn, so that a screen reader speaks only the new one.
  const log = h("div", { class: "log", role: "log", "aria-label": "Moves" });
  let logged = 0;

  function dismiss() {
    live.missed = [];
    draw();
  }

  function draw() {
    const { shown: game, history } = live;
    const news = live.missed.flatMap((event) => {
      const line = eventWords(game, event);
      const wasMadeForMe = event.move?.seat === game.you?.seat && event.move?.by === "timeout";
      return line ? { line, wasMadeForMe } : [];
    });
    redraw(
      missed,
      news,
      () =>
        news.length > 0 &&
        panel(
          "Since you last looked",
          h(
            "ol",
            { tabindex: 0, "aria-label": "Missed moves" },
            news.map(({ line, wasMadeForMe }) => h("li", { class: wasMadeForMe && "loss" }, line)),
          ),
          button("Got it", dismiss),
        ),
    );

    const result = game.last_result?.round === game.round ? null : game.last_result;
    redraw(
      lastRound,
      result,
      () =>
        result &&
        panel(
          wins(game, [result.winner], `round ${result.round}`),
          lastOneInWords(game, result),
          resultTable(game, result),
          h(
            "a",
            { href: `/games/${game.id}/replay?round=${result.round}` },
            "Replay and review the ended rounds",
          ),
        ),
    );

    for (const event of history.filter(({ seq }) => seq > logged)) {
      const line = eventWords(game, event);
      if (line) log.append(paragraph(line));
      logged = event.seq;
    }
    while (log.childElementCount > MOVES_LISTED) log.firstElementChild?.remove();
  }

  return { missed, lastRound, moves: panel("Moves", log), draw };
}
