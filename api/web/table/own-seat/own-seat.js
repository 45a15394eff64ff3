// The player's controls: the hand, the turn's buttons, the hint and the queue.

import { hasLeft } from "../../client/my-games.js";
import { cardName } from "../../game/cards.js";
import { hasDiscards } from "../../game/presets.js";
import { t } from "../../lib/messages.js";
import { confirmed } from "../../ui/controls.js";
import { toast } from "../../ui/shell.js";
import { createHand } from "./hand.js";
import { createHint } from "./hint.js";
import { misfitWords } from "./misfit.js";
import { createRemark } from "./remark.js";
import { createSeatOptions } from "./seat-options.js";
import { createTurnBar } from "./turn-bar.js";

/** @param {Api.Card} card */
const confirmPlay = (card) =>
  confirmed(t("turn-play-now"), t("turn-fits-now", { card: cardName(card) }));

/**
 * @param {import("../../game/live-game.js").LiveGame} live
 * @param {AbortSignal} signal
 * @param {() => void} onChange
 */
export function createOwnSeat(live, signal, onChange) {
  let isQueueing = false;
  let couldMove = false;
  let drawnVersion = live.shown.version;
  /** Aborts when the game moves on, which withdraws the question about a discard. */
  let question = new AbortController();
  signal.addEventListener("abort", () => question.abort());
  const discarding = hasDiscards(live.shown.rules) && import("./discard.js").catch(() => null);

  /** @param {boolean} isOn */
  function setQueueing(isOn) {
    isQueueing = isOn;
    remark.say("");
    onChange();
  }

  /**
   * Queues a card. If the card is playable now, the server would play it at once, so this asks
   * first.
   * @param {Api.Card} card
   */
  async function queue(card) {
    const { you, version } = live.latest;
    if (!you?.legal.includes(card)) return options.toggle(card);
    if (!(await confirmPlay(card))) return;
    setQueueing(false);
    live.hurry();
    await live.moveAt(version, { card }).catch(toast);
  }

  /** @param {Api.Card} card */
  async function discard(card) {
    const game = live.shown;
    question.abort();
    question = new AbortController();
    const { signal } = question;
    const loaded = await discarding;
    // A browser retries a failed import only after a reload.
    if (!loaded) return location.reload();
    if (await loaded.confirmDiscard(game, card, signal))
      await live.moveAt(game.version, { discard: card }).catch(toast);
  }

  /** @param {Api.Card} card */
  function choose(card) {
    if (isQueueing) queue(card);
    else if (live.canMove && live.shown.you?.must_discard) discard(card);
    else if (live.canMove && live.shown.you?.legal.includes(card)) live.move({ card }).catch(toast);
    else remark.say(misfitWords(live, card));
  }

  const remark = createRemark();
  const options = createSeatOptions(live, onChange);
  const hand = createHand(live.shown.players, choose);
  const hint = createHint(live, signal, (words, control) => {
    remark.say(words, control);
    onChange();
  });
  const bar = createTurnBar(live, hint.button, {
    onPass: () => live.move({ pass: true }).catch(toast),
    onQueue: () => setQueueing(!isQueueing),
  });

  /** @param {boolean} isAtResult */
  function draw(isAtResult) {
    const { shown: game, canMove } = live;
    const { you, version } = game;
    const isPlaying = you !== null && !hasLeft(live.latest) && game.status === "active";
    // The player's turn ends queueing, so that playable cards are marked.
    if (!you?.hand.length || !isPlaying || isAtResult || (canMove && !couldMove))
      isQueueing = false;
    if (version !== drawnVersion) remark.say("");
    if (version !== drawnVersion || !canMove) question.abort();
    [couldMove, drawnVersion] = [canMove, version];

    hint.draw(isQueueing);
    const [cards, legal, hinted] = [
      you?.hand ?? [],
      canMove && you ? you.legal : null,
      hint.best(),
    ];
    const isIn = isPlaying && cards.length > 0 && game.seats[you.seat].place === null;
    const isDiscarding = canMove && !isQueueing && Boolean(you?.must_discard);
    bar.draw({ isIn, isQueueing, hinted });
    hand.draw({ cards, legal, queue: options.queue(), isQueueing, isDiscarding, hinted });
    options.draw();
    bar.element.hidden = isAtResult;
    hand.element.hidden = !you || isAtResult;
    options.element.hidden = !isPlaying;
  }

  return { elements: [remark.element, bar.element, hand.element], options: options.element, draw };
}
