// Changing the address. The router listens here, so no view has to import it.

/**
 * The argument that the router passes to a view.
 * @typedef {object} Page
 * @property {string} id The variable part of the path, if there is one.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the view is left.
 * @property {(title: string, ...content: Child[]) => void} show
 */

const navigations = new EventTarget();

/** @param {() => void} listener */
export function onNavigate(listener) {
  navigations.addEventListener("navigate", listener);
  addEventListener("popstate", listener);
}

/** @param {string} path */
export function go(path, { replace = false } = {}) {
  const isSame = path === location.pathname + location.search;
  history[replace || isSame ? "replaceState" : "pushState"](null, "", path);
  navigations.dispatchEvent(new Event("navigate"));
}

export const refreshView = () => go(location.pathname + location.search);

/** @param {() => void} listener Saves what the page holds only in memory. */
export const beforeReload = (listener) => navigations.addEventListener("reload", listener);

export function reloadPage() {
  navigations.dispatchEvent(new Event("reload"));
  location.reload();
}

/** The pages that the links in mails lead to, each with a code. */
export const MAILED_LINKS = ["/sign-in-link", "/confirm-email", "/unsubscribe"];

/**
 * Views, such as sign-in, that send the user back to the previous page. Nobody is sent back to a
 * view in this list, which is why it includes `MAILED_LINKS`.
 */
export const DETOURS = [
  "/sign-in",
  "/sign-up",
  "/recover",
  "/email-link",
  ...MAILED_LINKS,
  "/how-to-play",
];

/** The page to return to after a detour. Only a plain path on this site is accepted. */
export const returnPath = () =>
  new URLSearchParams(location.search).get("next")?.match(/^(\/|(\/[\w-]+)+)(\?[^#]+)?$/)?.[0];

/** Adds `?next=` to `path`, so that the user returns to this page. @param {string} path */
export function detour(path) {
  const here = location.pathname + location.search;
  const next = returnPath() ?? (DETOURS.includes(location.pathname) ? null : here);
  return next ? `${path}?next=${encodeURIComponent(next)}` : path;
}
