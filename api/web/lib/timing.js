// Timers that end with the view that set them.

import { sleep } from "./sevens/core/timing.js";

export { backoff, sleep } from "./sevens/core/timing.js";

/**
 * Repeats a task while the page is visible. The task also runs at once when the page becomes
 * visible or goes online, since its data is then probably stale.
 * `milliseconds` may be a function, which is asked before each wait.
 * @type {(milliseconds: number | (() => number), signal: AbortSignal, task: () => unknown) => Promise<void>}
 */
export async function every(milliseconds, signal, task) {
  let pause = new AbortController();
  const wake = () => pause.abort();
  signal.addEventListener("abort", wake);
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  while (!signal.aborted) {
    pause = new AbortController();
    await sleep(typeof milliseconds === "number" ? milliseconds : milliseconds(), pause.signal);
    if (!signal.aborted && !document.hidden) await task();
  }
}

/**
 * Runs a task once for a burst of calls. It waits for a timer, because a microtask would run between
 * the messages that a stream has received together.
 * @param {() => void} task
 */
export function oncePerBurst(task) {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      task();
    });
  };
}
