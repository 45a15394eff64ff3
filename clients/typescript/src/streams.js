// Each of the API's streams, resumed in its own way so that a broken connection leaves no gap.

import { follow } from "./core/stream.js";
import { isRefusal } from "./core/transport.js";
import { path } from "./paths.js";

/** @import { Event, Game, Notice } from "../types/models.js" */
/** @import { Call } from "./core/shapes.js" */
/** @import { Transport } from "./core/transport.js" */

/** This many retries in a row take about 50 minutes, which outlasts a restart or an upgrade. */
export const THROUGH_AN_OUTAGE = 1000;

const MINUTE = 60_000;
/** The server looks back 7 days at most. The hour allows for a clock that is wrong. */
const LONGEST_LOOK_BACK = (7 * 24 - 1) * 60 * MINUTE;
const MOST_NOTICES_REMEMBERED = 10_000;

/** @param {Game} game */
export const isOver = ({ status }) => status === "finished" || status === "cancelled";

/**
 * Resumes after the last event that was read.
 * @type {(transport: Transport, call: Call) => AsyncGenerator<Event, void>}
 */
export async function* streamEvents(transport, call) {
  const query = { ...call.query };
  const next = () => ({ retries: THROUGH_AN_OUTAGE, ...call, query });
  for await (const { name, data } of follow(transport, next)) {
    if (name) continue;
    const event = /** @type {Event} */ (data);
    query.after = event.seq;
    yield event;
  }
}

/**
 * The server begins each connection with the unfinished games. This function also fetches the games
 * that ended, or that the user left, while the stream was disconnected.
 * @type {(transport: Transport, call: Call) => AsyncGenerator<Game, void>}
 */
export async function* streamMyGames(transport, call) {
  const patient = { retries: THROUGH_AN_OUTAGE, ...call };
  /** The ids of unfinished games. The server limits how many. @type {Set<string>} */
  const unfinished = new Set();
  const endings = new Endings();
  const next = () => ({ ...patient, query: { removals: true } });
  for await (const { name, data } of follow(transport, next)) {
    if (name === "open") {
      // Fall back on the local clock, since a cross-origin page cannot read the `Date` header.
      const openedAt = Date.parse(data) || Date.now();
      for await (const game of endings.missed(transport, patient)) {
        unfinished.delete(game.id);
        yield game;
      }
      for await (const game of leftMeanwhile(transport, patient, unfinished)) {
        endings.note(game);
        yield game;
      }
      endings.caughtUpTo(openedAt);
    }
    if (name === "removed") unfinished.delete(/** @type {{game_id: string}} */ (data).game_id);
    if (name) continue;
    const game = /** @type {Game} */ (data);
    unfinished[isOver(game) ? "delete" : "add"](game.id);
    endings.note(game);
    if (game.finished_at) endings.caughtUpTo(Date.parse(game.finished_at));
    yield game;
  }
}

/** Records which ended games the stream has already yielded. */
class Endings {
  /**
   * Every game that ended before this time has been yielded. It is 0 until the first connection.
   */
  #since = 0;
  /** The end time of each yielded game that ended after `#since`. @type {Map<string, number>} */
  #told = new Map();

  /** @param {Game} game */
  note({ id, finished_at }) {
    if (finished_at) this.#told.set(id, Date.parse(finished_at));
  }

  /**
   * Moves `#since` to a minute before `time`, because ended games can arrive out of order.
   * @param {number} time
   */
  caughtUpTo(time) {
    this.#since = Math.max(this.#since, time - MINUTE);
    for (const [id, end] of this.#told) if (end < this.#since) this.#told.delete(id);
  }

  /** @param {Transport} transport @param {Call} call @returns {AsyncGenerator<Game, void>} */
  async *missed(transport, call) {
    if (!this.#since) return;
    const query = { status: "finished,cancelled", since: new Date(this.#since).toJSON() };
    for await (const item of transport.items({ ...call, path: "/v1/me/games", query })) {
      const game = /** @type {Game} */ (item);
      if (this.#told.has(game.id)) continue;
      this.note(game);
      yield game;
    }
  }
}

/** @type {(transport: Transport, call: Call, unfinished: Set<string>) => AsyncGenerator<Game, void>} */
async function* leftMeanwhile(transport, call, unfinished) {
  if (unfinished.size === 0) return;
  const gone = new Set(unfinished);
  const list = { ...call, path: "/v1/me/games", query: { status: "waiting,active" } };
  for await (const game of transport.items(list)) gone.delete(/** @type {Game} */ (game).id);
  for (const id of gone) {
    unfinished.delete(id);
    try {
      yield await transport.json({ ...call, path: path`/v1/games/${id}` });
    } catch (error) {
      // A private game is hidden from a player who has left it.
      if (!isRefusal(error, "not_found")) throw error;
    }
  }
}

/**
 * Resumes from a minute before the last notice, and skips notices from earlier connections.
 * @type {(transport: Transport, call: Call) => AsyncGenerator<Notice, void>}
 */
export async function* streamAppNotices(transport, call) {
  const query = { ...call.query };
  const next = () => {
    const earliest = new Date(Date.now() - LONGEST_LOOK_BACK);
    if (connection > 0 && new Date(String(query.since)) < earliest) query.since = earliest.toJSON();
    return { retries: THROUGH_AN_OUTAGE, ...call, query };
  };
  const aMinuteAgo = () => new Date(Date.now() - MINUTE).toJSON();
  /** The connection that last gave each notice, oldest first. @type {Map<string, number>} */
  const given = new Map();
  let [connection, openedAt] = [0, 0];
  for await (const { name, data } of follow(transport, next)) {
    if (name === "open") {
      [connection, openedAt] = [connection + 1, Date.now()];
      query.since ??= aMinuteAgo();
    }
    if (name) continue;
    // `since` stays put for a minute after connecting, as old notices may still be arriving.
    if (Date.now() - openedAt > MINUTE) query.since = aMinuteAgo();

    const notice = /** @type {Notice} */ (data);
    const key = identity(notice);
    const isRepeat = (given.get(key) ?? connection) < connection;
    given.delete(key);
    given.set(key, connection);
    if (given.size > MOST_NOTICES_REMEMBERED) given.delete(given.keys().next().value ?? "");
    if (!isRepeat) yield notice;
  }
}

/** @param {Notice} notice */
function identity({ type, timestamp, data }) {
  // A `round_ended` notice is never resent, so its timestamp can identify it.
  const moment = type === "round_ended" ? timestamp : data.deadline;
  return [type, data.user_id, data.game_id, data.tournament_id, moment].join();
}
