// Calls the API. Refreshes an expired access token, and retries requests that are safe to retry.

import { randomHex } from "../lib/random.js";
import { backoff, sleep, watchdog } from "../lib/timing.js";
import { noteAnswer } from "./connection.js";
import { currentSession, currentUser, expiredToken, setSession } from "./session.js";

const PATIENCE = 15_000;
const TAKES_IDEMPOTENCY_KEY = /^\/(games|invites|tournaments|tournament-invites|me\/chips)/;
const SIGNS_IN = /^\/(guests|users|sessions|sessions\/(refresh|recover))$/;
const SEARCHES = /\/(hint|analysis)$/;

/** A 4xx response, other than 429, that a retry would not change. */
export class Refusal extends Error {
  /** @param {Api.Problem} problem */
  constructor({ code, field, params }) {
    super(code);
    this.code = code;
    this.field = field;
    this.params = /** @type {Record<string, string | number | null | undefined>} */ (params);
  }
}

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const isRefusal = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.code);

/** A temporary failure: no response, a 429 or a 5xx. A retry may succeed. */
export class Setback extends Error {
  /** @param {string} [code] There is none if no answer came. */
  constructor(code, seconds = 0) {
    super(code ?? "no answer");
    this.code = code;
    this.seconds = seconds;
  }
}

/** A change that was not sent, because whoever asked for it is no longer signed in here. */
export class SignedOut extends Error {
  constructor() {
    super("That was not sent, because you were signed out.");
  }
}

/** @param {unknown} error */
export const isSignedOut = (error) =>
  error instanceof SignedOut || isRefusal(error, "unauthenticated");

/** @type {(path: string, init: RequestInit, token?: string) => Promise<Response>} */
async function exchange(path, init, token) {
  const headers = new Headers(init.headers);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(`/v1${path}`, { ...init, headers, cache: "no-store" }).catch(
    () => null,
  );
  // A 503 for a hint or analysis means that the bots are busy, not that the server is down.
  const isQueueFull = response?.status === 503 && SEARCHES.test(path);
  if (!init.signal?.aborted && !isQueueFull) noteAnswer(response);
  if (!response) throw new Setback();
  if (response.ok) return response;

  const problem = await response.json().catch(() => null);
  if (problem?.code && response.status < 500 && response.status !== 429) throw new Refusal(problem);
  throw new Setback(problem?.code, Number(response.headers.get("Retry-After")) || 0);
}

/** @param {unknown} error */
const isAboutToken = (error) => isRefusal(error, "token_expired", "unauthenticated");

const expiredAtLoad = expiredToken();

/** @type {Promise<void> | null} */
let renewal = null;

/** @param {Api.Session} stale */
async function renew({ refresh_token }) {
  // Another tab may refresh first, before or during this request. Its tokens are then used.
  const isCurrent = () => currentSession()?.refresh_token === refresh_token;
  if (!isCurrent()) return;
  const { signal, stop } = watchdog(PATIENCE);
  try {
    const body = JSON.stringify({ refresh_token });
    const response = await exchange("/sessions/refresh", { method: "POST", body, signal });
    const session = await response.json();
    if (isCurrent()) setSession(session);
  } catch (error) {
    if (!isAboutToken(error)) throw error;
    if (isCurrent()) setSession(null, { unasked: true });
  } finally {
    stop();
  }
}

/**
 * Makes one attempt, with `token` if it is given and otherwise as the signed-in user.
 * @type {(path: string, init: RequestInit, token?: string) => Promise<Response>}
 */
export async function open(path, init, token) {
  if (token) return exchange(path, init, token);
  const session = SIGNS_IN.test(path) ? null : currentSession();
  try {
    // A token that had expired at page load is refreshed first, which saves a round trip.
    const isFutile = session !== null && session.access_token === expiredAtLoad;
    if (!isFutile) return await exchange(path, init, session?.access_token);
  } catch (error) {
    if (!session || !isAboutToken(error)) throw error;
  }
  return retryRenewed(path, init, /** @type {Api.Session} */ (session));
}

/** @type {(path: string, init: RequestInit, session: Api.Session) => Promise<Response>} */
async function retryRenewed(path, init, session) {
  renewal ??= renew(session).finally(() => {
    renewal = null;
  });
  await renewal;
  // Another tab may have signed in as someone else, and no change may be made in their name.
  const isChange = (init.method ?? "GET") !== "GET";
  if (isChange && currentUser()?.id !== session.user.id) throw new SignedOut();
  return exchange(path, init, currentSession()?.access_token);
}

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal] With this, a request that is safe to repeat is tried until it is aborted.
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
  const isRepeatable = isKeyed || ["GET", "PATCH", "DELETE"].includes(method);
  const headers = new Headers(body && { "Content-Type": "application/json" });
  if (isKeyed) headers.set("Idempotency-Key", key ?? randomHex());

  const sender = currentUser()?.id;
  for (let failures = 0; ; failures++) {
    if (method !== "GET" && !token && currentUser()?.id !== sender) throw new SignedOut();
    const attempt = watchdog(PATIENCE, signal);
    try {
      const init = { method, headers, body: JSON.stringify(body), signal: attempt.signal };
      const text = await (await open(path, init, token)).text();
      return text ? JSON.parse(text) : /** @type {T} */ (undefined);
    } catch (error) {
      signal?.throwIfAborted();
      // The resource is gone, perhaps deleted by an earlier attempt whose response was lost.
      if (method === "DELETE" && isRefusal(error, "not_found")) return /** @type {T} */ (undefined);
      if (error instanceof Refusal || error instanceof SignedOut) throw error;
      const setback = error instanceof Setback ? error : new Setback();
      if (!isRepeatable || (!signal && failures >= 5)) throw setback;
      onDelay?.();
      await sleep(Math.max(setback.seconds * 1000, backoff(failures)), signal);
    } finally {
      attempt.stop();
    }
  }
}

/** @type {<T>(path: string, signal?: AbortSignal, onDelay?: () => void) => Promise<T>} */
export const get = (path, signal, onDelay) => request("GET", path, undefined, { signal, onDelay });

/**
 * Null if there is no such thing, or the user may not see it.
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
 * Every page of a list.
 * @template T
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @param {string} [token] An access token to use instead of the stored session's.
 */
export async function getAll(path, signal, token) {
  const first = `${path}${path.includes("?") ? "&" : "?"}limit=200`;
  /** @type {T[]} */
  const items = [];
  for (let next = first; ; ) {
    /** @type {Api.Page<T>} */
    const page = await request("GET", next, undefined, { signal, token });
    items.push(...page.items);
    if (!page.next_cursor) return items;
    next = `${first}&cursor=${encodeURIComponent(page.next_cursor)}`;
  }
}
