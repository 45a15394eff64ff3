// The balance of chips, as a line.

import { t } from "../../lib/messages.js";
import { linePlot } from "./line-plot.js";

/**
 * Plots one point a round. A point for each ledger entry would show a dip, for the ante, before
 * each win.
 * @param {Api.LedgerEntry[]} entries Newest first, and at least one.
 */
export function balancePlot(entries) {
  const points = entries
    .filter(
      (entry, i) =>
        !entry.game_id ||
        entry.game_id !== entries[i - 1]?.game_id ||
        entry.round !== entries[i - 1].round,
    )
    .reverse();
  const label = t("ledger-plot", {
    first: points[0].balance_after,
    last: entries[0].balance_after,
  });
  return linePlot(
    label,
    points.map(({ at, balance_after }) => ({ at, value: balance_after })),
  );
}
