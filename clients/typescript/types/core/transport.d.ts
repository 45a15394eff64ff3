export function noAnswer(cause: unknown): never;
/** 32 random hex digits. Pages on plain HTTP lack `crypto.randomUUID`. */
export function randomHex(): string;
export function pauseOrThrow(error: unknown, failures: number, retries: number, call: Call): Promise<void>;
/** A request that failed. `code` is for programs, and `detail` for people. */
export class SevensError extends Error {
    /** @param {{code: string, detail: string, status?: number, field?: string | null, params?: Record<string, unknown>}} problem */
    constructor({ code, detail, status, field, params }: {
        code: string;
        detail: string;
        status?: number;
        field?: string | null;
        params?: Record<string, unknown>;
    }, retryAfter?: number);
    code: string;
    detail: string;
    status: number;
    field: string | null;
    params: Record<string, unknown>;
    retryAfter: number;
}
/** The server said no, and would say so again. */
export class Refusal extends SevensError {
}
/** The response was missing, cut short, a 429 or a 5xx. The request may have taken effect. */
export class Setback extends SevensError {
}
/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const isRefusal: (error: unknown, ...codes: string[]) => boolean;
export class Transport {
    /**
     * @param {string} url
     * @param {Store} store
     * @param {Settings} settings
     */
    constructor(url: string, store: Store, settings?: Settings);
    retries: number;
    /**
     * The answer's JSON, or undefined if it has no content.
     * @template T
     * @param {Call} call
     * @returns {Promise<T>}
     */
    json<T>(call: Call): Promise<T>;
    /**
     * A list's items, a page at a time.
     * @template T
     * @param {Call} call
     * @returns {AsyncGenerator<T, void>}
     */
    items<T>(call: Call): AsyncGenerator<T, void>;
    /** Makes one attempt, or two if the token has expired. @param {Call} call */
    open(call: Call): Promise<Response>;
    #private;
}
import type { Call } from "./shapes.js";
import type { Store } from "./shapes.js";
import type { Settings } from "./shapes.js";
