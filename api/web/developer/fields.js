// Parts that the panels of the developer's page share.

import { getAll } from "../client/request.js";
import { bringIntoSight, fill, h, redraw } from "../lib/dom.js";
import { copyable } from "../ui/controls.js";

/** @type {(legend: string, name: string, values: string[]) => HTMLElement} */
export const checkboxes = (legend, name, values) =>
  h(
    "fieldset",
    { class: "checks" },
    h("legend", {}, legend),
    values.map((value) =>
      h("label", {}, h("input", { type: "checkbox", name, value, checked: true }), value),
    ),
  );

/**
 * A list that also shows the newest secret, for as long as that secret's item exists.
 * @template T
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {(item: T) => Child} draw
 * @param {(item: T) => string} idOf
 */
export function secretList(path, signal, draw, idOf) {
  const [list, secret] = [h("div"), h("div", { class: "secret", role: "status" })];
  let secretId = "";
  let refreshes = 0;
  async function refresh() {
    const own = ++refreshes;
    /** @type {T[]} */
    const items = await getAll(path, signal);
    if (own !== refreshes) return;
    redraw(list, items, () => items.map(draw));
    if (!items.some((item) => idOf(item) === secretId)) fill(secret);
  }
  /** @type {(id: string, label: string, text: string | null) => Promise<void>} */
  async function reveal(id, label, text) {
    secretId = id;
    fill(secret, copyable(label, text ?? ""));
    secret.querySelector("input")?.focus({ preventScroll: true });
    bringIntoSight(secret);
    await refresh();
    // The list has grown, and may have pushed the secret off the screen.
    bringIntoSight(secret);
  }
  return { list, secret, refresh, reveal };
}
