/**
 * An `AbortController` that also aborts with `parent`, or if `feed` is not called for `patience` ms.
 * @param {number} patience
 * @param {AbortSignal} [parent]
 */
export function watchdog(patience: number, parent?: AbortSignal): {
    signal: AbortSignal;
    feed: () => void;
    rest: () => void;
    stop: () => void;
};
/**
 * Ends early, without failing, if the signal is aborted. Nothing else ends a sleep of `Infinity`.
 * @type {(milliseconds: number, signal?: AbortSignal) => Promise<void>}
 */
export const sleep: (milliseconds: number, signal?: AbortSignal) => Promise<void>;
export function backoff(failures: number): number;
