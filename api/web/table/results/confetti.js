// The animation for a win: a wave through the rows, and a shower of suits.

import { SUITS } from "../../game/cards.js";
import { h } from "../../lib/dom.js";
import { suitIcon } from "../../ui/card.js";

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.random() * (most - least);

/** @param {HTMLElement} felt */
function wave(felt) {
  for (const row of felt.querySelectorAll(".row")) {
    for (const [place, cell] of [...row.children].entries()) {
      const timing = {
        duration: 500,
        delay: 200 + 70 * Math.abs(place - 6),
        easing: "ease-in-out",
      };
      cell.animate({ translate: ["0 0", "0 -9px", "0 0"] }, timing);
    }
  }
}

/** @param {HTMLElement} piece */
function fall(piece) {
  const x = between(0, 100);
  const keyframes = {
    left: [`${x}%`, `${x}%`],
    translate: ["0 -2rem", `${between(-70, 70)}px ${between(0.6, 1) * innerHeight}px`],
    rotate: ["0deg", `${between(-540, 540)}deg`],
    opacity: [1, 1, 1, 0],
  };
  const timing = { duration: between(1500, 2500), delay: between(0, 800), easing: "ease-in" };
  return piece.animate(keyframes, timing).finished;
}

/** @type {(felt: HTMLElement, isGrand: boolean) => Promise<void>} */
export async function throwConfetti(felt, isGrand) {
  const suits = Object.keys(SUITS);
  const pieces = Array.from({ length: isGrand ? 60 : 16 }, (_, count) =>
    h("span", {}, suitIcon(suits[count % suits.length])),
  );
  const shower = h("div", { class: "confetti", "aria-hidden": "true" }, pieces);
  felt.append(shower);
  wave(felt);
  await Promise.allSettled(pieces.map(fall));
  shower.remove();
}
