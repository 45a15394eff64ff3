// At a table with long turns, offers notices, and offers a guest a way to sign in again.

import { canSignInByEmail, getsNoticesByEmail } from "../../client/email-support.js";
import { hasLeft, isOver } from "../../client/my-games.js";
import { ownWebhook, PUSH_OFFER } from "../../client/push.js";
import { currentUser } from "../../client/session.js";
import { isAgainstBots } from "../../game/bots.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { load, save } from "../../lib/storage.js";
import { button, panel } from "../controls.js";

/** With turns this long, people close the page between them. */
const SLOW_TURN_SECONDS = 3600;

/**
 * A panel that stays from the first `show` until the user closes it, and then never returns.
 * @param {string} title
 * @param {string} key The storage key that records the closing.
 * @param {"notices" | "wayBack"} content
 */
function createOffer(title, key, content) {
  const element = h("div");
  const close = () => {
    save(key, currentUser()?.id);
    fill(element);
  };
  let isShown = false;
  async function draw() {
    const parts = await (await import("./offer-contents.js"))[content]();
    fill(
      element,
      panel(
        title,
        parts,
        button(t("alerts-close"), close, { "aria-label": t("alerts-close-offer", { title }) }),
      ),
    );
  }
  function show() {
    if (isShown || load(key) === currentUser()?.id) return;
    isShown = true;
    // If an offer's scripts cannot be fetched, the game goes on without the offer.
    draw().catch(() => {});
  }
  return { element, show };
}

/**
 * @typedef {object} Situation
 * @property {boolean} isPlaying
 * @property {boolean} isRunning
 * @property {boolean} isWaiting
 * @property {number} turnSeconds
 * @property {boolean} [isAlone] True against only bots. Such a game is played in one sitting, so it
 * gets no offers.
 */

/** @type {(game: Api.Game) => Situation} */
export function situationIn(game) {
  const { status, turn, you, seats } = game;
  const isRivalUp = turn !== null && turn.seat !== you?.seat && seats[turn.seat].user !== null;
  const isPlaying = you !== null && !hasLeft(game) && !isOver(game);
  return {
    isPlaying,
    isRunning: status === "waiting" && game.host.id === currentUser()?.id,
    isWaiting: status === "waiting" || isRivalUp,
    turnSeconds: game.turn_seconds,
    isAlone: isAgainstBots(game),
  };
}

export function createOffers() {
  const notices = createOffer(t("alerts-be-told"), PUSH_OFFER, "notices");
  const recovery = createOffer(t("alerts-way-back"), "sevens.offer.recovery", "wayBack");

  /** @param {Situation} situation */
  function draw({ isPlaying, isRunning, isWaiting, turnSeconds, isAlone }) {
    const me = currentUser();
    notices.element.hidden = !isPlaying;
    if (!me || !(isPlaying || isRunning) || isAlone || turnSeconds < SLOW_TURN_SECONDS) return;
    if (isPlaying && isWaiting && !ownWebhook() && !getsNoticesByEmail(me)) notices.show();
    if (me.guest && !me.has_recovery_code && !canSignInByEmail(me)) recovery.show();
  }

  return { elements: [notices.element, recovery.element], draw };
}
