// Offers a rematch after a finished game, and shows the state of one that was opened.

import { hasLeft, isInvited } from "../../client/my-games.js";
import { find, isRefusal } from "../../client/request.js";
import { rematch } from "../../client/seating.js";
import { findInvitation } from "../../game/absence.js";
import { h, redraw } from "../../lib/dom.js";
import { go } from "../../lib/navigation.js";
import { every } from "../../lib/timing.js";
import { button } from "../../ui/controls.js";

const [REMATCH, NEW_TABLE] = ["Rematch", "New table"];
const NOT_YOURS = "You cannot open a rematch of this game.";
const CLOSED = ["The rematch was closed before it began.", NEW_TABLE];
const MISSED = ["The rematch started without you.", NEW_TABLE];
const NO_SEAT = ["The rematch has no seat for you.", NEW_TABLE];

/** @param {string} label */
const opensOne = (label) => label === REMATCH || label === NEW_TABLE;

/**
 * Returns the rematch's status sentence and button label.
 * @type {(id: string, signal: AbortSignal) => Promise<string[]>}
 */
async function describe(id, signal) {
  /** @type {Api.Game | null} */
  const next = await find(`/games/${id}`, signal);
  if (!next) {
    const status = (await findInvitation(id, signal))?.status;
    return status === "game_cancelled" ? CLOSED : status === "game_started" ? MISSED : NO_SEAT;
  }
  if (next.status === "cancelled") return CLOSED;
  if (next.status === "waiting") {
    if (next.you) return ["You have a seat at the rematch.", "Go to the rematch"];
    return isInvited(next) || next.open_seats
      ? ["A rematch is open.", "Join the rematch"]
      : NO_SEAT;
  }
  if (!next.you) return MISSED;
  if (next.status === "finished") return ["The rematch has been played.", NEW_TABLE];
  if (hasLeft(next)) return ["You left the rematch.", NEW_TABLE];
  return ["The rematch is being played.", "Go to the rematch"];
}

/**
 * @param {import("../../game/live-game.js").LiveGame} live
 * @param {AbortSignal} signal
 */
export function createRematch(live, signal) {
  const [news, control] = [h("p", { role: "status" }), h("span")];
  /** @type {string | null | undefined} */
  let describedId;
  let mayOpen = true;

  /** @param {string} label */
  async function sitDown(label) {
    try {
      go(`/games/${(await rematch(live.latest, label === NEW_TABLE)).id}`);
    } catch (error) {
      // This refusal means that one player has blocked another, which the page must not reveal.
      const isBarred = isRefusal(error, "seats_reserved") && opensOne(label);
      if (isBarred) mayOpen = false;
      await live.refresh().then(refresh);
      if (!isBarred) throw error;
    }
  }

  /** @param {string} label */
  const offer = (label) =>
    mayOpen || !opensOne(label)
      ? button(label, () => sitDown(label), { class: "button primary" })
      : h("a", { class: "button primary", href: "/new" }, NEW_TABLE);

  async function refresh() {
    const id = live.latest.rematch_id;
    describedId = id;
    const [words, label] = id ? await describe(id, signal).catch(() => []) : ["", REMATCH];
    if (!label || id !== describedId) return;
    redraw(news, [words, mayOpen], () => (mayOpen || !opensOne(label) ? words : NOT_YOURS));
    redraw(control, [label, mayOpen], () => offer(label));
  }

  every(3000, signal, () => describedId && refresh());
  return { news, control, draw: () => describedId !== live.latest.rematch_id && refresh() };
}
