// The time left until a moment, which keeps itself up to date.

import { secondsUntil } from "../client/request.js";
import { h, redraw } from "../lib/dom.js";
import { duration } from "../lib/format.js";

/** @param {Element} element */
function update(element) {
  const seconds = secondsUntil(element.getAttribute("data-until") ?? "");
  redraw(element, duration(seconds), () => duration(seconds));
  element.classList.toggle("pressing", seconds < 15);
}

/** @param {string} time */
export function countdown(time) {
  const element = h("span", { role: "timer", "data-until": time });
  update(element);
  return element;
}

setInterval(() => document.querySelectorAll("[data-until]").forEach(update), 500);
