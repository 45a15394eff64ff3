// Push notifications on this device. They use a `web_push` webhook, which the server deletes when
// the session ends.

import { t } from "../lib/messages.js";
import { go, onNavigate } from "../lib/navigation.js";
import { load, save } from "../lib/storage.js";
import { get, getAll, request } from "./request.js";
import { currentUser, onUserChange } from "./session.js";

const KEY = "sevens.push";
/** Holds the id of the user who has closed the offer of notices. */
export const PUSH_OFFER = "sevens.offer.notices";
const WORKER = "/service-worker.js";

/** @returns {{user: string, webhook: string, endpoint: string} | null} */
const stored = () => load(KEY);

/** The id of this device's webhook, if notices are on. */
export const ownWebhook = () => (stored()?.user === currentUser()?.id ? stored()?.webhook : null);

/** Why push cannot work in this browser, or null. */
export function pushObstacle() {
  if (!isSecureContext) return t("alerts-insecure");
  const isSupported = "serviceWorker" in navigator && "PushManager" in window;
  // Only Safari on an iPhone or iPad has `standalone`.
  if (!isSupported && "standalone" in navigator && !navigator.standalone) {
    return t("alerts-iphone");
  }
  if (!isSupported) return t("alerts-unsupported");
  return Notification.permission === "denied" ? t("alerts-blocked") : null;
}

/** Tabs share one push subscription, so they change it one at a time. @param {() => Promise<void>} change */
const exclusively = (change) => navigator.locks?.request(KEY, change) ?? change();

const registered = async () => navigator.serviceWorker?.getRegistration();

/** The Content-Security-Policy allows only this one URL to be registered as a script. */
const workerAddress =
  window.trustedTypes
    ?.createPolicy("service-worker", { createScriptURL: () => WORKER })
    .createScriptURL(WORKER) ?? WORKER;

/** Must be called from a user gesture, or the browser will not ask for permission. */
export async function turnPushOn() {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(pushObstacle() ?? t("alerts-not-allowed"));
  await exclusively(subscribe);
}

/** Subscribes again after a new sign-in, since a webhook ends with its session. */
export const keepPush = () =>
  exclusively(async () => {
    if (ownWebhook()) await subscribe();
  });

async function subscribe() {
  /** @type {Api.Server} */
  const { vapid_public_key } = await get("/server");
  await navigator.serviceWorker.register(workerAddress);
  const { pushManager } = await navigator.serviceWorker.ready;
  // An existing subscription may belong to another user, or use another VAPID key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: vapid_public_key })
    .catch(() => Promise.reject(new Error(t("alerts-no-service"))));
  const { endpoint, keys } = subscription.toJSON();
  /** @type {Api.Webhook} */
  const { id } = await request("POST", "/me/webhooks", { url: endpoint, format: "web_push", keys });
  save(KEY, { user: currentUser()?.id, webhook: id, endpoint });
}

export const turnPushOff = () => exclusively(end);

async function end() {
  const webhook = ownWebhook();
  if (webhook) await request("DELETE", `/me/webhooks/${webhook}`);
  await unsubscribe();
}

/**
 * Unsubscribes in the browser alone, so that pushes stop even if the user signs out while offline.
 */
async function unsubscribe() {
  save(KEY, null);
  try {
    await (await (await registered())?.pushManager.getSubscription())?.unsubscribe();
  } finally {
    // Notifications are closed last, so that one that arrives meanwhile is closed too.
    await closeNotifications();
  }
}

/** @param {string} [path] A game's path. If omitted, all notifications are closed. */
export async function closeNotifications(path) {
  const shown = await (await registered())?.getNotifications?.({ tag: path });
  for (const notification of shown ?? []) notification.close();
}

/** Detects a webhook that was deleted elsewhere, and renews an expired subscription. */
export const checkPush = () => exclusively(check);

async function check() {
  const [last, webhook] = [stored(), ownWebhook()];
  if (!last) return;
  if (!webhook) return unsubscribe();
  if (pushObstacle() || Notification.permission !== "granted") return lapse();
  const subscription = await (await registered())?.pushManager.getSubscription();
  if (subscription?.endpoint !== last.endpoint) {
    await request("DELETE", `/me/webhooks/${webhook}`);
    return subscribe();
  }
  /** @type {Api.Webhook[]} */
  const webhooks = await getAll("/me/webhooks");
  const isLive = webhooks.some(({ id, enabled }) => id === webhook && enabled);
  if (!isLive && ownWebhook() === webhook) await lapse();
}

/** Turns off push after it has stopped working, and lets the page offer it again. */
function lapse() {
  save(PUSH_OFFER, null);
  return end();
}

const shownPath = () => location.pathname.replace(/(.)\/$/, "$1");

/** Closes the notifications about the visible page. */
const closeSeen = () => document.hidden || closeNotifications(shownPath()).catch(() => {});

/**
 * Answers the service worker, which, when a notification is tapped, asks each tab for its path and
 * then tells one tab what to show.
 * @param {MessageEvent<{show?: string}>} event
 */
function answerWorker({ data: { show }, ports: [port] }) {
  if (show && show !== shownPath()) {
    // A dialog from the previous view would cover the new one. Closing it counts as Cancel.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    go(show);
  } else if (show) closeSeen();
  port.postMessage(shownPath());
}

export function startPush() {
  navigator.serviceWorker?.addEventListener("message", answerWorker);
  onNavigate(closeSeen);
  document.addEventListener("visibilitychange", closeSeen);
  closeSeen();
  onUserChange(() => stored() && !ownWebhook() && unsubscribe().catch(() => {}));
  checkPush().catch(() => {});
}
