// The banner above the table, which says when moves are being made for the user.

import { hasLeft, isOver } from "../client/my-games.js";
import { absenceWords } from "../game/absence.js";
import { h, paragraph, redraw } from "../lib/dom.js";
import { canTakeOver, takeOverButton } from "../ui/games/take-over.js";

/** @param {import("../game/live-game.js").LiveGame} live */
export function createBanner(live) {
  const element = h("div", { class: "banner", role: "status" });

  function draw() {
    const { latest: game, events } = live;
    // Once the player has moved again, a missed turn is not mentioned until the result.
    const last = events.findLast(
      ({ move }) => move?.seat === game.you?.seat && /^(player|timeout)$/.test(move?.by ?? ""),
    );
    const isNews =
      isOver(game) || hasLeft(game) || canTakeOver(game) || last?.move?.by === "timeout";
    const words = isNews && absenceWords(game);
    redraw(
      element,
      words,
      () => words && [paragraph(words), canTakeOver(game) && takeOverButton(game.id)],
    );
  }

  return { element, draw };
}
