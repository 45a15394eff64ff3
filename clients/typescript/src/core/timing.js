// Timers that a signal can abort.

/**
 * Ends early, without failing, if the signal is aborted. Nothing else ends a sleep of `Infinity`.
 * @type {(milliseconds: number, signal?: AbortSignal) => Promise<void>}
 */
export const sleep = (milliseconds, signal) =>
  new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = milliseconds < Infinity ? setTimeout(wake, milliseconds) : undefined;
    signal?.addEventListener("abort", wake);
  });

/**
 * Backoff with jitter, so that clients do not all reconnect to a restarted server at once.
 * @param {number} failures
 */
export const backoff = (failures) =>
  Math.min(300 * 2 ** failures, 4000) * (0.5 + Math.random() / 2);

/**
 * An `AbortController` that also aborts with `parent`, or if `feed` is not called for `patience` ms.
 * @param {number} patience
 * @param {AbortSignal} [parent]
 */
export function watchdog(patience, parent) {
  const controller = new AbortController();
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  const rest = () => clearTimeout(timer);
  const stop = () => {
    rest();
    parent?.removeEventListener("abort", stop);
    controller.abort();
  };
  const feed = () => {
    rest();
    timer = setTimeout(stop, patience);
  };
  parent?.addEventListener("abort", stop);
  if (parent?.aborted) stop();
  else feed();
  return { signal: controller.signal, feed, rest, stop };
}
