// Shows pushes as notifications. It has no `fetch` listener and no cache, so it can never serve a
// stale table: every page and request goes to the server directly.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Safari will not close a notification in its first 30 seconds. */
const CLOSABLE_AFTER = 31_000;
/** A tab must answer quickly: Firefox can focus or open a window for only a second after a tap. */
const TIME_TO_ANSWER = 400;
const TIME_TO_WAKE = 2000;
/** Paths that the server renders itself, outside the single-page app. */
const OTHER_PAGES = /^\/(docs|errors|openapi\.json|v1|static|healthz|readyz|metrics)(\/|$)/;

/** When this worker last showed a notification for each path. */
const lastStamps = new Map();
let stamp = 0;

worker.addEventListener("install", () => worker.skipWaiting());

// Safari cancels a subscription whose pushes show nothing, so every push shows a notification.
worker.addEventListener("push", (event) => event.waitUntil(notify(read(event))));

worker.addEventListener("notificationclick", (event) => {
  event.waitUntil(bringUp(event.notification.tag));
  event.notification.close();
});

/** @param {PushEvent} event */
function read(event) {
  try {
    /** @type {Api.Notice} */
    const { data } = event.data?.json() ?? {};
    // The path alone is kept, because this browser may know the server by another address.
    return { path: new URL(data.url).pathname, text: data.text };
  } catch {
    // The worker has no catalogue, so a push that it cannot read shows only the title.
    return { path: "/games", text: "" };
  }
}

/** @param {{path: string, text: string}} notice */
async function notify({ path, text }) {
  stamp = Math.max(Date.now(), stamp + 1);
  lastStamps.set(path, stamp);
  const options = {
    body: text,
    // A notification replaces one with the same tag, and `renotify` makes it alert the user again.
    tag: path,
    renotify: true,
    icon: "/static/icons/192.png",
    data: stamp,
  };
  await worker.registration.showNotification("Sevens", options);
  // Skip the clean-up on Chromium, the only browser with `renotify`. Chromium replaces by tag
  // itself, and loses a notification that is being shown while `getNotifications` runs.
  if ("renotify" in Notification.prototype) return;
  // The timer is not awaited, because Safari ends a push event before it fires. If the worker
  // stops first, the next push cleans up.
  setTimeout(closeReplaced, CLOSABLE_AFTER);
  await closeReplaced();
}

/** Closes all but the newest notification of each tag, which Safari does not do itself. */
async function closeReplaced() {
  const shown = await worker.registration.getNotifications().catch(() => []);
  for (const notification of shown) {
    const stamps = shown.filter(({ tag }) => tag === notification.tag).map(stampOf);
    const newest = lastStamps.get(notification.tag) ?? Math.max(...stamps);
    if (stampOf(notification) !== newest) notification.close();
  }
}

/** @param {Notification} notification */
const stampOf = ({ data }) => Number(data) || 0;

/**
 * Shows a path in the tab already on it, or else in the last tab used, or else in a new tab.
 * @param {string} path
 */
async function bringUp(path) {
  const address = location.origin + path;
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => !OTHER_PAGES.test(new URL(url).pathname));
  // Each tab is asked for its path, because its `url` does not follow `pushState`.
  const paths = await Promise.all(tabs.map((tab) => ask(tab, {}, TIME_TO_ANSWER)));
  const tab =
    tabs[paths.indexOf(path)] ??
    // A sleeping tab does not answer, so fall back on its `url`.
    tabs.find(({ url }, index) => paths[index] === null && url === address) ??
    tabs[0];
  const focused = await tab?.focus().catch(() => null);
  if (!focused) return worker.clients.openWindow(address);
  if ((await ask(tab, { show: path }, TIME_TO_WAKE)) === path) return;
  // Focusing used up the tap's permission to open a window, so this tab is navigated instead. A
  // worker may navigate only a tab that it controls.
  await worker.clients.claim();
  await tab.navigate(address);
}

/**
 * Asks a tab for its path. Gives null if the tab is too slow. `client/push.js` answers.
 * @type {(tab: WindowClient, request: {show?: string}, patience: number) => Promise<string | null>}
 */
const ask = (tab, request, patience) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(() => resolve(null), patience);
    tab.postMessage(request, [port2]);
  });
