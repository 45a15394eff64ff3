// The expert bot's advice, at a table with no other person.

import { get, isRefusal, onReachability } from "../../client/request.js";
import { cardName, cardOf } from "../../game/cards.js";
import { t } from "../../lib/messages.js";
import { button } from "../../ui/controls.js";
import { createFigures } from "./hint-figures.js";

let isReachable = true;
onReachability((reachable) => {
  isReachable = reachable;
});

const delayWords = () => (isReachable ? t("hint-busy") : t("hint-offline"));

/** The best move, and any that trail it by at most two standard errors of the difference. @param {Api.MoveOption[]} options */
const bestMoves = (options) =>
  options
    .filter(
      ({ expected_score, standard_error }) =>
        options[0].expected_score - expected_score <=
        2 * Math.hypot(options[0].standard_error, standard_error),
    )
    .map(cardOf);

/** @type {(best: (Api.Card | null)[], isDiscard: boolean) => string} */
function advice(best, isDiscard) {
  const [first, second] = best.flatMap((card) => (card ? cardName(card) : []));
  if (best.length > 2) return t("hint-many", { count: best.length });
  if (second) return t(isDiscard ? "hint-two-discards" : "hint-two", { first, second });
  if (isDiscard) return t("hint-discard", { card: first });
  if (best.length === 2) return t("hint-card-or-pass", { card: first });
  return first ? t("hint-play", { card: first }) : t("hint-pass");
}

/**
 * @param {import("../../game/live-game.js").LiveGame} live
 * @param {AbortSignal} signal
 * @param {(words: string, control?: HTMLElement) => void} say
 */
export function createHint(live, signal, say) {
  /** The game version for which the hint's `options` were fetched. */
  let version = live.latest.version;
  /** @type {Api.MoveOption[]} */
  let options = [];
  let asking = new AbortController();
  signal.addEventListener("abort", () => asking.abort());
  const figures = createFigures();
  const more = button(t("hint-figures"), () => figures.open(options, bestMoves(options)));

  async function consult() {
    asking = new AbortController();
    const { signal } = asking;
    say(t("hint-thinking"));
    try {
      /** @type {Api.Hint} */
      const hint = await get(`${live.path}/hint`, signal, () => say(delayWords()));
      if (!signal.aborted && hint.version === version) options = hint.options;
    } catch (error) {
      if (!isRefusal(error, "not_your_turn", "game_not_active")) throw error;
    } finally {
      say("");
    }
  }

  async function ask() {
    if (!options.length) await consult();
    if (options.length) say(advice(bestMoves(options), Boolean(options[0].move.discard)), more);
  }

  const control = button(t("hint-ask"), ask, { class: "button on-felt" });

  /** @param {boolean} isQueueing If true, the hint button hides to make room for the queue's prompt. */
  function draw(isQueueing) {
    if (version !== live.latest.version) {
      version = live.latest.version;
      asking.abort();
      options = [];
      figures.close();
    }
    const { you } = live.shown;
    const hasChoice = live.canMove && (you?.moves?.length ?? 0) > 1;
    control.hidden = isQueueing || !hasChoice || !you?.may_hint;
  }

  return { button: control, draw, best: () => bestMoves(options) };
}
