// Stores each move until the server answers, so that the move survives leaving the view or closing
// the tab. A move carries the game's version, so it cannot be played on a later turn.

import { t } from "../lib/messages.js";
import { load, save } from "../lib/storage.js";
import { get, isRefusal, randomHex, request } from "./request.js";
import { currentUser, onUserChange } from "./session.js";

const KEY = "sevens.unsent";
/** A user has at most this many games, and one move at a time in each. */
const MOST_MOVES = 100;

/** @typedef {{key: string, user?: string, game: string, move: Api.NewMove}} Entry */

/** The moves that this tab is retrying, by idempotency key. @type {Set<string>} */
const delayed = new Set();
/** @type {Set<() => void>} */
const listeners = new Set();

/** @returns {Entry[]} */
const stored = () => load(KEY) ?? [];

export const hasDelayedMove = () => delayed.size > 0;

/** @param {() => void} listener */
export const onDelayedMoves = (listener) => listeners.add(listener);

/** @type {(key: string, isDelayed: boolean) => void} */
function setDelayed(key, isDelayed) {
  delayed[isDelayed ? "add" : "delete"](key);
  for (const listener of listeners) listener();
}

/** @type {(entry: Entry) => Promise<Api.Game>} */
async function deliver({ key, user, game, move }) {
  const sending = new AbortController();
  const stopListening = onUserChange(() => {
    if (currentUser()?.id === user) return;
    sending.abort(new Error(t("error-move-unsent")));
  });
  try {
    const onDelay = () => setDelayed(key, true);
    return await request("POST", `/games/${game}/moves`, move, {
      key,
      signal: sending.signal,
      onDelay,
    });
  } catch (error) {
    // The usual message for `must_play` is about passing.
    throw move.discard && isRefusal(error, "must_play") ? new Error(t("error-no-discard")) : error;
  } finally {
    stopListening();
    save(
      KEY,
      stored().filter((entry) => entry.key !== key),
    );
    setDelayed(key, false);
  }
}

/** @type {(game: string, move: Api.NewMove) => Promise<Api.Game>} */
export function sendMove(game, move) {
  const entry = { key: randomHex(), user: currentUser()?.id, game, move };
  save(KEY, [...stored(), entry].slice(-MOST_MOVES));
  return deliver(entry);
}

/**
 * Whether a refused move was in fact played. The server refuses a retry of a played move once its
 * idempotency key has expired, after a day.
 * @param {Entry} entry
 */
async function wasMade({ game, move }) {
  /** @type {Api.Page<Api.Event>} */
  const { items } = await get(`/games/${game}/events?after=${move.expected_version}&limit=1`);
  const made = items[0]?.move;
  return (
    made?.by === "player" &&
    made.card === (move.card ?? null) &&
    made.discard === (move.discard ?? null)
  );
}

/** Sends the moves that an earlier page load left unanswered. @param {(error: unknown) => void} onError */
export function startOutbox(onError) {
  for (const entry of stored()) {
    if (entry.user !== currentUser()?.id) continue;
    deliver(entry).catch(
      async (error) => (await wasMade(entry).catch(() => false)) || onError(error),
    );
  }
  // Warn before closing a tab with an unsent move, because the turn may run out meanwhile.
  addEventListener("beforeunload", (event) => hasDelayedMove() && event.preventDefault());
}
