// Timers that end with the view that set them.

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
 * Repeats a task while the page is in sight. It also runs at once when the page comes back into
 * sight or online, which is when what it shows is most likely to be stale.
 * @type {(milliseconds: number, signal: AbortSignal, task: () => unknown) => Promise<void>}
 */
export async function every(milliseconds, signal, task) {
  let pause = new AbortController();
  const wake = () => pause.abort();
  signal.addEventListener("abort", wake);
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  while (!signal.aborted) {
    pause = new AbortController();
    await sleep(milliseconds, pause.signal);
    if (!signal.aborted && !document.hidden) await task();
  }
}

/**
 * Runs a task once for a burst of calls, as soon as the code that made them has finished.
 * @param {() => void} task
 */
export function oncePerBurst(task) {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      task();
    });
  };
}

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
