// A list that grows by a page at a time, and keeps the pages that it has up to date.

import { get } from "../client/request.js";
import { h, stack } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { every } from "../lib/timing.js";
import { button } from "./controls.js";

const REFRESH_INTERVAL = 30_000;

/**
 * Resolves once the first page is drawn.
 * @template T
 * @param {string} path Must include a query string.
 * @param {AbortSignal} signal
 * @param {(item: T) => string} idOf
 * @param {(element: HTMLElement, items: T[], lastPage: Api.Page<T>) => unknown} draw Marks with
 *   `data-extra` anything in a row that is not an item.
 * @param {{isPolled?: boolean}} options Without polling, the list changes only on `refresh`.
 */
export async function pagedList(path, signal, idOf, draw, { isPolled = true } = {}) {
  const list = h("div");
  /** @type {Api.Page<T>[]} */
  let pages = [];
  let loading = Promise.resolve();

  /** Drops duplicates, which arise when an item moves to the next page between requests. */
  const items = () => [
    ...new Map(pages.flatMap((page) => page.items).map((item) => [idOf(item), item])).values(),
  ];

  /** @type {(kept: Api.Page<T>[], count: number) => Promise<void>} */
  async function loadPages(kept, count) {
    const loaded = [...kept];
    for (let cursor = kept.at(-1)?.next_cursor; cursor !== null && loaded.length < count; ) {
      /** @type {Api.Page<T>} */
      const page = await get(
        path + (cursor ? `&cursor=${encodeURIComponent(cursor)}` : ""),
        signal,
      );
      loaded.push(page);
      cursor = page.next_cursor;
    }
    pages = loaded;
    more.hidden = !pages.at(-1)?.next_cursor;
    await draw(list, items(), pages[pages.length - 1]);
  }

  /**
   * Runs one load at a time, so that a slow refresh cannot drop a newly added page.
   * @param {() => Promise<void>} load
   */
  function inTurn(load) {
    loading = loading.then(load, load);
    return loading;
  }

  const more = button(t("form-more"), async () => {
    const known = items().length;
    await inTurn(() => loadPages(pages, pages.length + 1));
    const rows = list.querySelectorAll("li, tbody tr:not(:has([data-extra]))");
    rows[known]?.querySelector("a")?.focus();
  });
  // A refresh that fails leaves the list as it was.
  const refresh = () => inTurn(() => loadPages([], pages.length)).catch(() => {});

  await loadPages([], 1);
  if (isPolled) every(REFRESH_INTERVAL, signal, refresh);
  return { element: stack(list, more), refresh };
}
