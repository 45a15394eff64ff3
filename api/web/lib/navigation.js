// Changing the address. The router listens here, so no view has to import it.

/**
 * What a view is given.
 * @typedef {object} Page
 * @property {string} id The variable part of the path, if there is one.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the view is left.
 * @property {(title: string, ...content: Child[]) => void} show
 */

const navigations = new EventTarget();

/** @param {() => void} listener */
export const onNavigate = (listener) => navigations.addEventListener("navigate", listener);

/** @param {string} path */
export function go(path, { replace = false } = {}) {
  const isSame = path === location.pathname + location.search;
  history[replace || isSame ? "replaceState" : "pushState"](null, "", path);
  navigations.dispatchEvent(new Event("navigate"));
}

/** Shows the current view afresh. */
export const refreshView = () => go(location.pathname + location.search);
