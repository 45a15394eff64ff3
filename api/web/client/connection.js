// Tracks, from recent responses, whether the server is reachable and what time its clock shows.

/** @type {Set<(reachable: boolean) => void>} */
const listeners = new Set();
let clockOffset = 0;

/** @param {(reachable: boolean) => void} listener */
export const onReachability = (listener) => listeners.add(listener);

/** @param {Response | null} response */
export function noteAnswer(response) {
  const offset = Date.parse(response?.headers.get("Date") ?? "") - Date.now();
  // The `Date` header has whole seconds only, so a small difference is ignored.
  if (!Number.isNaN(offset)) clockOffset = Math.abs(offset) > 2500 ? offset : 0;
  for (const listener of listeners) listener(response !== null && response.status < 502);
}

/** Uses the server's clock, since a phone's may be minutes out. @param {string} time */
export const secondsUntil = (time) => (Date.parse(time) - Date.now() - clockOffset) / 1000;
