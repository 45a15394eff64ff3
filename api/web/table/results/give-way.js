// Dismisses a round's result automatically, because the next turn's clock is already running.

import { secondsUntil } from "../../client/request.js";
import { secondsKeptForTurn } from "../../game/pace.js";
import { worthwhileDeadline } from "../../game/words.js";
import { h, redraw } from "../../lib/dom.js";
import { rich, t } from "../../lib/messages.js";
import { every } from "../../lib/timing.js";
import { countdown } from "../../ui/countdown.js";

/** @typedef {import("../../game/live-game.js").LiveGame} LiveGame */

/** The countdown is hidden until this many seconds remain, so as not to distract. */
const SECONDS_OF_WARNING = 600;

/** The time by which the page must show the latest position. Null unless the player's clock is running. @param {Api.Game} game */
function dueAt(game) {
  const deadline = game.you?.my_turn && game.turn?.deadline;
  if (!deadline) return null;
  return new Date(Date.parse(deadline) - 1000 * secondsKeptForTurn(game)).toISOString();
}

/** What has happened since the result that is shown. @param {LiveGame} live */
function movedOnWords({ shown, latest, events }) {
  if (latest.status === "finished") return t("result-since-ended");
  const next = (shown.round ?? 0) + 1;
  if (latest.round !== next) return t("result-moved-on", { round: latest.round ?? 0 });
  const hasPlayed = events.some(
    ({ move }) => move?.round === next && move.seat === latest.you?.seat && move.by !== "player",
  );
  return hasPlayed ? t("result-begun", { round: next }) : null;
}

/**
 * The id of a message about the player's turn, and the time that its countdown counts to.
 * @type {(game: Api.Game) => [id: string, until?: string] | null}
 */
function turnNotice(game) {
  const [due, deadline] = [dueAt(game), worthwhileDeadline(game)];
  if (due && secondsUntil(due) < SECONDS_OF_WARNING) return ["result-turn-soon", due];
  if (due && deadline) return ["result-turn-waits", deadline];
  const isAwaited = game.you && game.turn && !game.seats[game.you.seat].left;
  return isAwaited && !due ? ["result-goes-on"] : null;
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
    const { round } = live.latest;
    redraw(element, [news, turn, round], () => [
      news && h("strong", {}, news, " "),
      turn && rich(turn[0], { round, left: turn[1] && countdown(turn[1]) }),
    ]);
  }

  function watchTheClock() {
    if (element.isConnected) draw();
    const [due, { version }] = [dueAt(live.latest), live.latest];
    if (!due || secondsUntil(due) > 0 || live.backlog === 0 || gaveWayAt === version) return;
    gaveWayAt = version;
    live.catchUp();
    // On a phone, the user scrolled past their hand to read the result.
    scrollTo(0, 0);
  }

  every(250, signal, watchTheClock);
  return { element, draw };
}
