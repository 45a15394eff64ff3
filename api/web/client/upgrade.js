// Notices that the server has been upgraded under an open tab. The router then loads the page afresh
// at the next change of view, when nothing on the screen can be lost.

import { onReachability } from "./connection.js";

let hasUpgraded = false;

export const isOutdated = () => hasUpgraded;

/** A server answers only for its own version's addresses, and this script came from one. */
export async function checkForUpgrade() {
  const response = await fetch(import.meta.url, { cache: "no-store" }).catch(() => null);
  hasUpgraded ||= response?.status === 404;
  return hasUpgraded;
}

/** An upgrade breaks the tab's connection, unless it happens while the tab is hidden. */
export function watchForUpgrade() {
  let wasReachable = true;
  onReachability((isReachable) => {
    if (isReachable && !wasReachable) checkForUpgrade();
    wasReachable = isReachable;
  });
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpgrade());
}
