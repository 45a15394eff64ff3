// The commentary beside the table: what was missed, the last round's result, and recent moves.

import { eventWords, roundResult } from "../game/words.js";
import { h, paragraph, redraw } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { button, panel } from "../ui/controls.js";
import { lastOneInWords } from "./results/ending-words.js";
import { resultTable } from "./results/result.js";

const MOVES_LISTED = 8;

/** @param {import("../game/live-game.js").LiveGame} live */
export function createCommentary(live) {
  const [missed, lastRound] = [h("div", { class: "missed" }), h("div")];
  // Lines are added rather than redrawn, so that a screen reader speaks only the new one.
  const log = h("div", { class: "log", role: "log", "aria-label": t("event-heading") });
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
          t("event-since"),
          h(
            "ol",
            { tabindex: 0, "aria-label": t("event-missed") },
            news.map(({ line, wasMadeForMe }) => h("li", { class: wasMadeForMe && "loss" }, line)),
          ),
          button(t("event-dismiss"), dismiss),
        ),
    );

    const result = game.last_result?.round === game.round ? null : game.last_result;
    redraw(
      lastRound,
      result,
      () =>
        result &&
        panel(
          roundResult(game, result),
          lastOneInWords(game, result),
          resultTable(game, result),
          h("a", { href: `/games/${game.id}/replay?round=${result.round}` }, t("event-review")),
        ),
    );

    for (const event of history.filter(({ seq }) => seq > logged)) {
      const line = eventWords(game, event);
      if (line) log.append(paragraph(line));
      logged = event.seq;
    }
    while (log.childElementCount > MOVES_LISTED) log.firstElementChild?.remove();
  }

  return { missed, lastRound, moves: panel(t("event-heading"), log), draw };
}
