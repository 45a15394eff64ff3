// Detects that the server was upgraded while this tab was open. The router then reloads the page at
// the next change of view, when nothing on the screen can be lost.

import { onReachability } from "./request.js";

let hasUpgraded = false;

export const isOutdated = () => hasUpgraded;

/** This script's URL holds its version's digest, so an upgraded server answers it with 404. */
export async function checkForUpgrade() {
  const response = await fetch(import.meta.url, { cache: "no-store" }).catch(() => null);
  hasUpgraded ||= response?.status === 404;
  return hasUpgraded;
}

/** Checks after each reconnection, and when the tab is shown, since a hidden tab can miss the restart. */
export function watchForUpgrade() {
  let wasReachable = true;
  onReachability((isReachable) => {
    if (isReachable && !wasReachable) checkForUpgrade();
    wasReachable = isReachable;
  });
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpgrade());
}
