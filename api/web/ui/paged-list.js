// A list that grows by a page at a time.

import { get } from "../client/request.js";
import { h } from "../lib/dom.js";
import { button } from "./controls.js";

/**
 * Resolves once the first page is drawn.
 * @template T
 * @param {string} path With a query.
 * @param {AbortSignal} signal
 * @param {(item: T) => string} idOf
 * @param {(element: HTMLElement, items: T[]) => void} draw Makes one link for each item.
 */
export async function pagedList(path, signal, idOf, draw) {
  const list = h("div");
  /** An item that has moved down between two pages comes twice. @type {Map<string, T>} */
  const items = new Map();
  let from = "";

  async function loadPage() {
    /** @type {Api.Page<T>} */
    const page = await get(path + from, signal);
    for (const item of page.items) if (!items.has(idOf(item))) items.set(idOf(item), item);
    from = `&cursor=${encodeURIComponent(page.next_cursor ?? "")}`;
    more.hidden = !page.next_cursor;
    draw(list, [...items.values()]);
  }

  const more = button("Show more", async () => {
    const known = items.size;
    await loadPage();
    list.querySelectorAll("a")[known]?.focus();
  });
  await loadPage();
  return h("div", { class: "stack" }, list, more);
}
