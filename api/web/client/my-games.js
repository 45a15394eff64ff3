// Keeps the user's unfinished games up to date.
//
// A browser allows six connections to a host, across all its tabs. So a visible tab holds at most
// one stream. This module polls instead while the tab is hidden or a table is using the stream.

import { follow } from "../lib/sevens/core/stream.js";
import { sleep } from "../lib/timing.js";
import { call, getAll, transport } from "./request.js";
import { currentUser, onUserChange } from "./session.js";

const POLL_INTERVAL = 10_000;

/** @type {Map<string, Api.Game>} */
const games = new Map();
/** @type {Set<(changed?: Api.Game) => void>} */
const listeners = new Set();
/** @type {string | undefined} */
let userId;
let hasLoaded = false;
let borrowers = 0;
let removals = 0;
let watching = new AbortController();

/** @param {Api.Game} game */
export const isOver = (game) => game.status === "finished" || game.status === "cancelled";

/** @param {Api.Game} game */
export const isInvited = (game) => game.invited.some((user) => user.id === currentUser()?.id);

/** @param {Api.Game} game */
export const isHost = (game) => game.host.id === currentUser()?.id;

/** @param {Api.Game} game */
export const awaitsMe = (game) => Boolean(game.you?.my_turn) || isInvited(game);

/**
 * Compares `updated_at` too, because some changes, such as a rematch, do not raise the version.
 * @type {(game: Api.Game, other: Api.Game) => boolean}
 */
export const isOlder = (game, other) =>
  (game.version - other.version || Date.parse(game.updated_at) - Date.parse(other.updated_at)) < 0;

/** @param {Api.Game} game */
export const hasLeft = ({ you, seats }) => you !== null && seats[you.seat].left;

/** @param {Api.Game} game */
export const isCurrent = (game) => !isOver(game) && (game.you !== null || isInvited(game));

/** Whether autoplay took over because the user's turns kept running out. @param {Api.Game} game */
export const isTakenOver = (game) =>
  game.status === "active" && !hasLeft(game) && Boolean(game.you?.autoplay_reason);

/** Until this is true, an empty list does not mean that the user has no games. */
export const isLoaded = () => hasLoaded || !userId;

/** The user's current games, most urgent first. */
export function myGames() {
  /** @param {Api.Game} game */
  const urgency = (game) =>
    [
      isTakenOver(game),
      game.you?.my_turn,
      isInvited(game),
      game.status === "active" && !hasLeft(game),
      game.status === "waiting",
      true,
    ].findIndex(Boolean);
  /** @param {Api.Game} game */
  const due = (game) => Date.parse(game.turn?.deadline ?? game.expires_at ?? game.updated_at);
  return [...games.values()]
    .filter(isCurrent)
    .sort((a, b) => urgency(a) - urgency(b) || due(a) - due(b));
}

/** @type {(listener: (changed?: Api.Game) => void, signal?: AbortSignal) => void} */
export function onMyGames(listener, signal) {
  if (signal?.aborted) return;
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/** @param {Api.Game} game */
export function noteGame(game) {
  const known = games.get(game.id);
  if (known && isOlder(game, known)) return;
  games.set(game.id, game);
  announce(game);
}

/** @param {string} id */
export function forgetGame(id) {
  games.delete(id);
  removals++;
  announce();
}

/** @param {Api.Game} [changed] */
function announce(changed) {
  for (const listener of listeners) listener(changed);
}

/**
 * Closes the list's stream, so that a table can open its own, until `signal` is aborted.
 * @param {AbortSignal} signal
 */
export function lendStream(signal) {
  borrowers++;
  restart();
  signal.addEventListener("abort", () => {
    borrowers--;
    restart();
  });
}

/**
 * Refetches the list, because the stream omits games that ended while it was disconnected.
 * @type {(signal: AbortSignal) => Promise<void>}
 */
async function reload(signal) {
  const [gone, removalsBefore] = [new Map(games), removals];
  /** @type {Api.Game[]} */
  const fresh = await getAll("/me/games?status=waiting,active", signal);
  // The response may include a game that was removed while the request was in flight.
  if (removals !== removalsBefore) return reload(signal);
  for (const game of fresh) {
    gone.delete(game.id);
    noteGame(game);
  }
  for (const [id, game] of gone) if (games.get(id) === game) games.delete(id);
  hasLoaded = true;
  announce();
}

/** @type {(signal: AbortSignal, onOpen: () => void) => Promise<void>} */
async function listen(signal, onOpen) {
  const next = () => call("/me/stream?removals=true", signal);
  for await (const { name, data } of follow(transport, next)) {
    if (name === "open") onOpen();
    else if (name === "removed") forgetGame(data.game_id);
    else if (!name) noteGame(data);
  }
}

async function restart() {
  watching.abort();
  watching = new AbortController();
  const { signal } = watching;
  if (userId !== currentUser()?.id) {
    [userId, hasLoaded] = [currentUser()?.id, false];
    games.clear();
    announce();
  }
  if (!userId) return;

  // A refusal is ignored: it means that the session has ended, which calls `restart` anyway.
  const catchUp = () => reload(signal).catch(() => {});
  if (!document.hidden && borrowers === 0) {
    catchUp();
    await listen(signal, catchUp).catch(() => {});
  }
  while (!signal.aborted) {
    await catchUp();
    await sleep(POLL_INTERVAL, signal);
  }
}

export function watchMyGames() {
  onUserChange(() => userId !== currentUser()?.id && restart());
  document.addEventListener("visibilitychange", restart);
  addEventListener("online", restart);
  restart();
}
