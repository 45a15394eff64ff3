// Offers a rematch after a finished game, and shows the state of one that was opened.

import { hasLeft, isInvited } from "../../client/my-games.js";
import { find, isRefusal } from "../../client/request.js";
import { rematch } from "../../client/seating.js";
import { findInvitation } from "../../game/absence.js";
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { go } from "../../lib/navigation.js";
import { every } from "../../lib/timing.js";
import { button } from "../../ui/controls.js";

const [REMATCH, NEW_TABLE] = ["result-rematch", "result-new-table"];
const NOT_YOURS = "result-rematch-barred";
const CLOSED = ["result-rematch-closed", NEW_TABLE];
const MISSED = ["result-rematch-missed", NEW_TABLE];
const NO_SEAT = ["result-rematch-full", NEW_TABLE];

/** @param {string} label */
const opensOne = (label) => label === REMATCH || label === NEW_TABLE;

/**
 * Returns the message ids of the rematch's status sentence and button label.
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
    if (next.you) return ["result-rematch-seated", "result-rematch-go"];
    return isInvited(next) || next.open_seats
      ? ["result-rematch-open", "result-rematch-join"]
      : NO_SEAT;
  }
  if (!next.you) return MISSED;
  if (next.status === "finished") return ["result-rematch-over", NEW_TABLE];
  if (hasLeft(next)) return ["result-rematch-left", NEW_TABLE];
  return ["result-rematch-active", "result-rematch-go"];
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
      ? button(t(label), () => sitDown(label), { class: "button primary" })
      : h("a", { class: "button primary", href: "/new" }, t(NEW_TABLE));

  async function refresh() {
    const id = live.latest.rematch_id;
    describedId = id;
    const [words, label] = id ? await describe(id, signal).catch(() => []) : ["", REMATCH];
    if (!label || id !== describedId) return;
    redraw(news, [words, mayOpen], () =>
      mayOpen || !opensOne(label) ? words && t(words) : t(NOT_YOURS),
    );
    redraw(control, [label, mayOpen], () => offer(label));
  }

  every(3000, signal, () => describedId && refresh());
  return { news, control, draw: () => describedId !== live.latest.rematch_id && refresh() };
}
