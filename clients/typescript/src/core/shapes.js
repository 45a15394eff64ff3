// The types of the transport. They have a file of their own so that no browser downloads them.

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal] Ends the call, which then throws the signal's reason.
 * @property {number} [retries] The most retries in a row, for a call that is safe to repeat.
 * @property {(cause: Error & {status: number}) => void} [onRetry] Called before each pause to try again.
 * @property {string} [idempotencyKey] For an action that an earlier run may have sent. By default, a new one.
 */

/**
 * @typedef {object} Message
 * @property {string} [method] By default, `GET`.
 * @property {string} path
 * @property {Record<string, unknown>} [query] A null or undefined value is left out.
 * @property {object} [body] Sent as JSON, unless it is `URLSearchParams`.
 * @property {boolean} [isSafe] Whether it may be repeated. By default: with a key, or as `GET`, `PATCH` or `DELETE`.
 * @property {string | null} [token] A token to send instead of the store's, or null to send none.
 * @property {() => void} [beforeSend] May throw, to stop an attempt.
 */

/** @typedef {Message & CallOptions} Call */

/**
 * @typedef {object} Settings
 * @property {number} [retries] How many times a call is tried again. By default 10, which takes about 25 seconds.
 * @property {number} [timeout] Milliseconds that one attempt may take, besides its `wait`. By default, 15,000.
 * @property {(url: URL, init: RequestInit) => Promise<Response>} [fetch] To use instead of the global one.
 */

/**
 * With only a refresh token, the first call begins by refreshing.
 * @typedef {{access_token?: string, refresh_token?: string}} Tokens
 */

/**
 * Where the tokens are kept. The store is read at every use, so several programs may share it.
 * @typedef {{
 *   load(): Tokens | null,
 *   save(session: Tokens): unknown,
 *   end(refusal: unknown): void,
 * }} Store
 * `end` is called when the session is over. Unless `end` throws, the request continues with the
 * tokens that `load` then returns.
 */

export {};
