// Calls the API through the client library, as the user whose session is in storage. Tracks, from the
// responses, whether the server is reachable and what time its clock shows.

import { t } from "../lib/messages.js";
import { isRefusal, randomHex, Transport } from "../lib/sevens/core/transport.js";
import { currentSession, currentUser, expiredToken, setSession } from "./session.js";

export { isRefusal, Refusal, randomHex, Setback } from "../lib/sevens/core/transport.js";

const TAKES_IDEMPOTENCY_KEY = /^\/(games|invites|tournaments|tournament-invites|me\/chips)/;
const NEEDS_NO_TOKEN = /^\/(guests|users|sessions|sessions\/(refresh|recover|email)|email\/\w+)$/;
const SEARCHES = /\/(hint|analysis)$/;

/** Thrown instead of sending a write if the user who made it has signed out. */
export class SignedOut extends Error {
  constructor() {
    super(t("error-unsent"));
  }
}

/** @param {unknown} error */
export const isSignedOut = (error) =>
  error instanceof SignedOut || isRefusal(error, "unauthenticated");

/** @type {Set<(reachable: boolean) => void>} */
const listeners = new Set();
let clockOffset = 0;

/** @param {(reachable: boolean) => void} listener */
export const onReachability = (listener) => listeners.add(listener);

/** Measures by the server's clock, since a phone's clock may be minutes wrong. @param {string} time */
export const secondsUntil = (time) => (Date.parse(time) - Date.now() - clockOffset) / 1000;

/** @param {Response | null} response */
function noteAnswer(response) {
  const offset = Date.parse(response?.headers.get("Date") ?? "") - Date.now();
  // The `Date` header has whole seconds only, so a small difference is ignored.
  if (!Number.isNaN(offset)) clockOffset = Math.abs(offset) > 2500 ? offset : 0;
  for (const listener of listeners) listener(response !== null && response.status < 502);
}

/** @type {(url: URL, init: RequestInit) => Promise<Response>} */
async function fetchAndNote(url, init) {
  const response = await fetch(url, { ...init, cache: "no-store" }).catch(() => null);
  // A 503 for a hint or analysis means that the bots are busy, not that the server is down.
  const isQueueFull = response?.status === 503 && SEARCHES.test(url.pathname);
  if (!init.signal?.aborted && !isQueueFull) noteAnswer(response);
  return response ?? Promise.reject();
}

const expiredAtLoad = expiredToken();

export const transport = new Transport(
  location.origin,
  {
    load() {
      const session = currentSession();
      // Omit an access token that had expired at page load, to save a refused request.
      const isFutile = session?.access_token === expiredAtLoad;
      return isFutile ? { refresh_token: session?.refresh_token } : session;
    },
    save: (/** @type {Api.Session} */ session) => setSession(session),
    end: () => setSession(null, { unasked: true }),
  },
  { fetch: fetchAndNote },
);

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal] If given, a repeatable request is retried until the signal
 * aborts.
 * @property {() => void} [onDelay] Called before each wait to try again.
 * @property {string} [key] The `Idempotency-Key`, for a request that may have been sent before.
 * @property {string} [token] An access token to use instead of the stored session's.
 */

/**
 * @template [T=unknown]
 * @param {"GET" | "POST" | "PATCH" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {object} [body]
 * @param {Options} options
 * @returns {Promise<T>}
 */
export async function request(method, path, body, { signal, onDelay, key, token } = {}) {
  const isKeyed = method === "POST" && TAKES_IDEMPOTENCY_KEY.test(path);
  const sender = currentUser()?.id;
  try {
    return await transport.json({
      ...call(path, signal, token),
      method,
      body,
      idempotencyKey: isKeyed ? (key ?? randomHex()) : undefined,
      onRetry: onDelay,
      // Never send a change as a different user, whom another tab may have signed in.
      beforeSend() {
        if (method !== "GET" && !token && currentUser()?.id !== sender) throw new SignedOut();
      },
    });
  } catch (error) {
    // A 404 counts as success: an earlier attempt, whose response was lost, may have succeeded.
    if (method === "DELETE" && isRefusal(error, "not_found")) return /** @type {T} */ (undefined);
    throw error;
  }
}

/** @type {(path: string, signal?: AbortSignal, token?: string) => import("../lib/sevens/core/shapes.js").Call} */
export const call = (path, signal, token) => ({
  path: `/v1${path}`,
  signal,
  token: NEEDS_NO_TOKEN.test(path) ? null : token,
  retries: signal ? Infinity : 5,
});

/** @type {<T>(path: string, signal?: AbortSignal, onDelay?: () => void) => Promise<T>} */
export const get = (path, signal, onDelay) => request("GET", path, undefined, { signal, onDelay });

/**
 * Like `get`, but returns null for a missing or hidden resource.
 * @type {<T>(path: string, signal?: AbortSignal) => Promise<T | null>}
 */
export async function find(path, signal) {
  try {
    return await get(path, signal);
  } catch (error) {
    if (isRefusal(error, "not_found")) return null;
    throw error;
  }
}

/**
 * Like `find`, for a name that the user typed. Text that cannot be a name is never sent, because
 * `..` would change the path however it was escaped.
 * @type {<T>(collection: string, name: string, signal?: AbortSignal) => Promise<T | null>}
 */
export const findNamed = async (collection, name, signal) =>
  /^[\w-]+$/.test(name) ? find(`${collection}/${name}`, signal) : null;

/**
 * @template T
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @param {string} [token] An access token to use instead of the stored session's.
 */
export async function getAll(path, signal, token) {
  /** @type {T[]} */
  const items = [];
  for await (const item of transport.items(call(path, signal, token))) items.push(item);
  return items;
}
