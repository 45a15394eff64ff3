// Sends requests. Refreshes an expired access token, and retries what is safe to retry.

import { backoff, sleep, watchdog } from "./timing.js";

/** @import { Call, Settings, Store } from "./shapes.js" */

/** A request is not retried if `Retry-After` exceeds this many seconds. */
const LONGEST_WAIT = 300;

/** A request that failed. `code` is for programs, and `detail` for people. */
export class SevensError extends Error {
  name = "SevensError";

  /** @param {{code: string, detail: string, status?: number, field?: string | null, params?: Record<string, unknown>}} problem */
  constructor({ code, detail, status = 0, field = null, params = {} }, retryAfter = 0) {
    super(detail);
    this.code = code;
    this.detail = detail;
    this.status = status;
    this.field = field;
    this.params = params;
    this.retryAfter = retryAfter;
  }
}

/** The server said no, and would say so again. */
export class Refusal extends SevensError {}

/** The response was missing, cut short, a 429 or a 5xx. The request may have taken effect. */
export class Setback extends SevensError {}

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const isRefusal = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.code);

/** @type {(cause: unknown) => never} */
export function noAnswer(cause) {
  const detail = "The server gave no whole answer.";
  throw Object.assign(new Setback({ code: "no_answer", detail }), { cause });
}

/** @param {Response} response */
async function failure(response) {
  const { status, headers } = response;
  const body = await response.json().catch(() => null);
  // OAuth's errors name the code and detail differently, and a proxy's have neither.
  const code = body?.code ?? body?.error;
  const detail = body?.detail ?? body?.error_description ?? `The answer was HTTP ${status}.`;
  const Failure = code && status < 500 && status !== 429 ? Refusal : Setback;
  const problem = { ...body, status, code: code ?? "no_answer", detail };
  return new Failure(problem, Number(headers.get("Retry-After")) || 0);
}

/** 32 random hex digits. Pages on plain HTTP lack `crypto.randomUUID`. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Transport {
  #url;
  #store;
  #settings;
  /** @type {Promise<void> | null} */
  #renewal = null;

  /**
   * @param {string} url
   * @param {Store} store
   * @param {Settings} settings
   */
  constructor(url, store, settings = {}) {
    this.#url = url.replace(/\/+$/, "");
    this.#store = store;
    this.#settings = settings;
    this.retries = settings.retries ?? 10;
  }

  /**
   * The answer's JSON, or undefined if it has no content.
   * @template T
   * @param {Call} call
   * @returns {Promise<T>}
   */
  async json(call) {
    const { method = "GET", query, idempotencyKey } = call;
    const { timeout = 15_000 } = this.#settings;
    const isSafe = call.isSafe ?? (idempotencyKey || ["GET", "PATCH", "DELETE"].includes(method));
    for (let failures = 0; ; failures++) {
      const { signal, stop } = watchdog(timeout + 1000 * Number(query?.wait ?? 0), call.signal);
      try {
        const response = await this.open({ ...call, signal });
        const isEmpty = response.status === 202 || response.status === 204;
        return await (isEmpty ? /** @type {T} */ (undefined) : response.json().catch(noAnswer));
      } catch (error) {
        await pauseOrThrow(error, failures, isSafe ? (call.retries ?? this.retries) : 0, call);
      } finally {
        stop();
      }
    }
  }

  /**
   * A list's items, a page at a time.
   * @template T
   * @param {Call} call
   * @returns {AsyncGenerator<T, void>}
   */
  async *items(call) {
    /** @type {Record<string, unknown>} */
    const query = { limit: 200, ...call.query };
    do {
      /** @type {{items: T[], next_cursor: string | null}} */
      const page = await this.json({ ...call, query });
      yield* page.items;
      query.cursor = page.next_cursor;
    } while (query.cursor);
  }

  /** Makes one attempt, or two if the token has expired. @param {Call} call */
  async open(call) {
    if (call.token !== undefined) return this.#exchange(call, call.token);
    const { access_token, refresh_token } = this.#store.load() ?? {};
    if (!refresh_token) return this.#exchange(call, access_token);
    try {
      if (access_token) return await this.#exchange(call, access_token);
    } catch (error) {
      if (!isAboutToken(error)) throw error;
    }
    this.#renewal ??= this.#renew(refresh_token).finally(() => {
      this.#renewal = null;
    });
    await this.#renewal;
    return this.#exchange(call, this.#store.load()?.access_token);
  }

  /** @param {string} refresh_token */
  async #renew(refresh_token) {
    // Another client of the store may refresh the tokens before or during this request.
    const isCurrent = () => this.#store.load()?.refresh_token === refresh_token;
    if (!isCurrent()) return;
    try {
      const [path, body] = ["/v1/sessions/refresh", { refresh_token }];
      const session = await this.json({ method: "POST", path, body, token: null });
      if (isCurrent()) await this.#store.save(session);
    } catch (error) {
      if (!isAboutToken(error)) throw error;
      if (isCurrent()) this.#store.end(error);
    }
  }

  /**
   * @param {Call} call
   * @param {string | null} [token]
   */
  async #exchange({ method, path, query, body, idempotencyKey, signal, beforeSend }, token) {
    beforeSend?.();
    const isForm = body instanceof URLSearchParams;
    const headers = new Headers(body && !isForm ? { "Content-Type": "application/json" } : {});
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (idempotencyKey) headers.set("Idempotency-Key", idempotencyKey);
    const url = new URL(this.#url + path);
    for (const [name, value] of Object.entries(query ?? {}))
      if (value != null)
        url.searchParams.set(name, value instanceof Date ? value.toISOString() : String(value));

    const init = { method, headers, body: isForm ? body : JSON.stringify(body), signal };
    const response = await (this.#settings.fetch ?? fetch)(url, init).catch(noAnswer);
    if (!response.ok) throw await failure(response);
    return response;
  }
}

/** @param {unknown} error */
const isAboutToken = (error) => isRefusal(error, "token_expired", "unauthenticated");

/** @type {(error: unknown, failures: number, retries: number, call: Call) => Promise<void>} */
export async function pauseOrThrow(error, failures, retries, { signal, onRetry }) {
  signal?.throwIfAborted();
  if (!(error instanceof Setback) || failures >= retries || error.retryAfter > LONGEST_WAIT)
    throw error;
  onRetry?.(error);
  await sleep(1000 * error.retryAfter + backoff(failures), signal);
}
