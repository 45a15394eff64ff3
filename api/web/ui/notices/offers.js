// Offers push notices and a recovery code at a table with long turns.

import { hasLeft, isOver } from "../../client/my-games.js";
import { ownWebhook, PUSH_OFFER, pushObstacle } from "../../client/push.js";
import { currentUser } from "../../client/session.js";
import { isAgainstBots } from "../../game/bots.js";
import { fill, h, paragraph } from "../../lib/dom.js";
import { detour } from "../../lib/navigation.js";
import { load, save } from "../../lib/storage.js";
import { recoveryCodeForm } from "../accounts/recovery-code.js";
import { button, panel } from "../controls.js";
import { createPushSwitch } from "./push-switch.js";

/** With turns this long, people close the page between them. */
const SLOW_TURN_SECONDS = 3600;

/**
 * A panel that stays from the first `show` until the user closes it, and then never returns.
 * @param {string} title
 * @param {string} key The storage key that records the closing.
 * @param {() => Child} content
 */
function createOffer(title, key, content) {
  const element = h("div");
  const close = () => {
    save(key, currentUser()?.id);
    fill(element);
  };
  function show() {
    if (element.hasChildNodes() || load(key) === currentUser()?.id) return;
    fill(
      element,
      panel(title, content(), button("Close", close, { "aria-label": `Close: ${title}` })),
    );
  }
  return { element, show };
}

const noticesOffer = () => [
  createPushSwitch(() => {}).element,
  paragraph(
    pushObstacle() ? "You can " : "You can also ",
    h("a", { href: detour("/notices") }, "get them in a chat"),
    ": ntfy, Slack or Discord.",
  ),
];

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
  const notices = createOffer("Be told when it is your turn", PUSH_OFFER, noticesOffer);
  const recovery = createOffer("Keep a way back in", "sevens.offer.recovery", () =>
    recoveryCodeForm(),
  );

  /** @param {Situation} situation */
  function draw({ isPlaying, isRunning, isWaiting, turnSeconds, isAlone }) {
    const me = currentUser();
    notices.element.hidden = !isPlaying;
    if (!(isPlaying || isRunning) || isAlone || turnSeconds < SLOW_TURN_SECONDS) return;
    if (isPlaying && isWaiting && !ownWebhook()) notices.show();
    if (me?.guest && !me.has_recovery_code) recovery.show();
  }

  return { elements: [notices.element, recovery.element], draw };
}
