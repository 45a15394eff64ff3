// A game's past positions, as the server replays them. Each is fetched only once.

import { get } from "../client/request.js";

/**
 * @param {Api.Game} game
 * @param {AbortSignal} signal
 * @returns {(seq: number) => Promise<Api.Game>} The game as it stood after that event.
 */
export function positionsOf(game, signal) {
  /** @type {Map<number, Promise<Api.Game>>} */
  const asked = new Map();
  return (seq) => {
    const position = asked.get(seq) ?? get(`/games/${game.id}?at=${seq}`, signal);
    asked.set(seq, position);
    position.catch(() => asked.delete(seq));
    return position;
  };
}
