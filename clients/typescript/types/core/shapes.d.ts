export type CallOptions = {
    /**
     * Ends the call, which then throws the signal's reason.
     */
    signal?: AbortSignal | undefined;
    /**
     * The most retries in a row, for a call that is safe to repeat.
     */
    retries?: number | undefined;
    /**
     * Called before each pause to try again.
     */
    onRetry?: ((cause: Error & {
        status: number;
    }) => void) | undefined;
    /**
     * For an action that an earlier run may have sent. By default, a new one.
     */
    idempotencyKey?: string | undefined;
};
export type Message = {
    /**
     * By default, `GET`.
     */
    method?: string | undefined;
    path: string;
    /**
     * A null or undefined value is left out.
     */
    query?: Record<string, unknown> | undefined;
    /**
     * Sent as JSON, unless it is `URLSearchParams`.
     */
    body?: object | undefined;
    /**
     * Whether it may be repeated. By default: with a key, or as `GET`, `PATCH` or `DELETE`.
     */
    isSafe?: boolean | undefined;
    /**
     * A token to send instead of the store's, or null to send none.
     */
    token?: string | null | undefined;
    /**
     * May throw, to stop an attempt.
     */
    beforeSend?: (() => void) | undefined;
};
export type Call = Message & CallOptions;
export type Settings = {
    /**
     * How many times a call is tried again. By default 10, which takes about 25 seconds.
     */
    retries?: number | undefined;
    /**
     * Milliseconds that one attempt may take, besides its `wait`. By default, 15,000.
     */
    timeout?: number | undefined;
    /**
     * To use instead of the global one.
     */
    fetch?: ((url: URL, init: RequestInit) => Promise<Response>) | undefined;
};
/**
 * With only a refresh token, the first call begins by refreshing.
 */
export type Tokens = {
    access_token?: string;
    refresh_token?: string;
};
/**
 * `end` is called when the session is over. Unless `end` throws, the request continues with the
 * tokens that `load` then returns.
 */
export type Store = {
    load(): Tokens | null;
    save(session: Tokens): unknown;
    end(refusal: unknown): void;
};
