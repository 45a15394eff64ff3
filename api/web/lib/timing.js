// Timers that end with the view that set them.

/**
 * Ends early, without failing, if the signal is aborted.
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
    const timer = setTimeout(wake, milliseconds);
    signal?.addEventListener("abort", wake);
  });

/** @type {(milliseconds: number, signal: AbortSignal, task: () => unknown) => Promise<void>} */
export async function every(milliseconds, signal, task) {
  for (;;) {
    await sleep(milliseconds, signal);
    if (signal.aborted) return;
    if (!document.hidden) await task();
  }
}

/**
 * A growing pause, made random so that a restarted server is not met by everyone at once.
 * @param {number} failures
 */
export const backoff = (failures) =>
  Math.min(300 * 2 ** failures, 4000) * (0.5 + Math.random() / 2);

/**
 * A controller that is also aborted by `parent`, or when `patience` passes without `feed`.
 * @param {number} patience
 * @param {AbortSignal} [parent]
 */
export function watchdog(patience, parent) {
  const controller = new AbortController();
  let timer = 0;
  const stop = () => {
    clearTimeout(timer);
    parent?.removeEventListener("abort", stop);
    controller.abort();
  };
  const feed = () => {
    clearTimeout(timer);
    timer = setTimeout(stop, patience);
  };
  parent?.addEventListener("abort", stop);
  if (parent?.aborted) stop();
  else feed();
  return { signal: controller.signal, feed, stop };
}
