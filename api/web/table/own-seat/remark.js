// A sentence just above the hand: a hint, or why a card does not fit.

import { fill, h } from "../../lib/dom.js";

export function createRemark() {
  // The live region is always in the page, or a screen reader would miss its first message.
  const [sentence, more] = [h("p", { role: "status" }), h("span")];
  const element = h("div", { class: "remark spoken" }, sentence, more);

  /** @type {(words: string, control?: HTMLElement) => void} */
  function say(words, control) {
    element.classList.toggle("spoken", !words);
    fill(sentence, words);
    fill(more, control);
  }

  return { element, say };
}
