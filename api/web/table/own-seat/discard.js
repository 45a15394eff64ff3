// The question that comes before a discard. Only a table with discards loads this module.

import { cardName, stoppedAt } from "../../game/cards.js";
import { listed } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { openConfirmation } from "../../ui/controls.js";

/** Milliseconds within which a second tap counts as part of a double tap. */
const DOUBLE_TAP = 400;

/**
 * Confirms a discard, naming the player's cards that it would block. `signal` closes the dialog.
 * @type {(game: Api.Game, card: Api.Card, signal: AbortSignal) => Promise<boolean>}
 */
export async function confirmDiscard({ you, rules: { ace } }, card, signal) {
  if (!you || signal.aborted) return false;
  const stranded = you.hand.filter(
    (it) => it !== card && stoppedAt(it, [card], ace) && !stoppedAt(it, you.discarded, ace),
  );
  const count = stranded.length;
  const [dialog, answer] = openConfirmation(t("turn-discard", { card: cardName(card) }), [
    t("turn-discard-warning", { card: cardName(card) }),
    count > 0 && t("turn-discard-strands", { cards: listed(stranded.map(cardName)), count }),
  ]);
  signal.addEventListener("abort", () => dialog.close());
  // Keep a double tap from pressing a button in the dialog. Some touch screens give no click count.
  dialog.style.pointerEvents = "none";
  setTimeout(() => dialog.style.removeProperty("pointer-events"), DOUBLE_TAP);
  return answer;
}
