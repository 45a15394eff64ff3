// Dismisses a round's result automatically, because the next turn's clock is already running.

import { secondsUntil } from "../../client/request.js";
import { secondsKeptForTurn } from "../../game/pace.js";
import { worthwhileDeadline } from "../../game/words.js";
import { h, redraw } from "../../lib/dom.js";
import { every } from "../../lib/timing.js";
import { countdown } from "../../ui/countdown.js";

/** @typedef {import("../../game/live-game.js").LiveGame} LiveGame */

/** The countdown appears only for this many final seconds. A longer one would distract. */
const SECONDS_OF_WARNING = 600;

/** The time by which the page must show the latest position. Null unless the player's clock is running. @param {Api.Game} game */
function dueAt(game) {
  const deadline = game.you?.my_turn && game.turn?.deadline;
  if (!deadline) return null;
  return new Date(Date.parse(deadline) - 1000 * secondsKeptForTurn(game)).toISOString();
}

/** What has happened since the result that is shown. @param {LiveGame} live */
function movedOnWords({ shown, latest, events }) {
  if (latest.status === "finished") return "The game has been played to its end since this round.";
  const next = (shown.round ?? 0) + 1;
  if (latest.round !== next) return `The game has moved on to round ${latest.round}.`;
  const hasPlayed = events.some(
    ({ move }) => move?.round === next && move.seat === latest.you?.seat && move.by !== "player",
  );
  return hasPlayed ? `Round ${next} has begun, and moves have been made for you.` : null;
}

/**
 * A sentence in parts: the text before a countdown, the time that it counts to, and the text after.
 * @type {(game: Api.Game) => [before: string, until?: string, after?: string] | null}
 */
function turnNotice(game) {
  const [due, deadline] = [dueAt(game), worthwhileDeadline(game)];
  if (due && secondsUntil(due) < SECONDS_OF_WARNING)
    return ["It is your turn, so play goes on in ", due, ". This result stays on the page."];
  if (due && deadline) return [`It is your turn in round ${game.round}, with `, deadline, " left."];
  const isAwaited = game.you && game.turn && !game.seats[game.you.seat].left;
  return isAwaited && !due ? ["Play goes on by itself in time for your turn."] : null;
}

/**
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 */
export function createGiveWay(live, signal) {
  const element = h("p", { class: "meanwhile" });
  let gaveWayAt = 0;

  function draw() {
    const [news, turn] = [movedOnWords(live), turnNotice(live.latest)];
    redraw(element, [news, turn], () => [
      news && h("strong", {}, news, " "),
      turn && [turn[0], turn[1] && countdown(turn[1]), turn[2]],
    ]);
  }

  function watchTheClock() {
    if (element.isConnected) draw();
    const [due, { version }] = [dueAt(live.latest), live.latest];
    if (!due || secondsUntil(due) > 0 || live.backlog === 0 || gaveWayAt === version) return;
    gaveWayAt = version;
    live.catchUp();
    // Scroll back to the hand, which on a phone the user passed to read the result.
    scrollTo(0, 0);
  }

  every(250, signal, watchTheClock);
  return { element, draw };
}
