// Remembers the user's games in this browser, until the user has seen how each ended. The server
// does not list a game that the user has dropped out of, so only this module remembers such games.

import { isCurrent, onMyGames } from "../client/my-games.js";
import { currentUser } from "../client/session.js";
import { load, save } from "../lib/storage.js";
import { gameTitle } from "./words.js";

const KEY = "sevens.followed";
const GAMES_REMEMBERED = 400;
/** Holds the last games that are no longer followed, in case the user opens one again. */
const FORMER_KEY = "sevens.former";
const FORMER_REMEMBERED = 50;

/** @typedef {{user?: string, id: string, title: string}} Followed */

/** @returns {Followed[]} */
const everyones = () => load(KEY) ?? [];

/** The current user's followed games, newest first. */
export const followedGames = () => everyones().filter(({ user }) => user === currentUser()?.id);

/** @param {string} id */
const followedGame = (id) => followedGames().find((game) => game.id === id);

/** @returns {Followed[]} */
const former = () => load(FORMER_KEY) ?? [];

/** A game that the user is in, or was in lately. @param {string} id */
export const knownGame = (id) =>
  followedGame(id) ?? former().find((game) => game.id === id && game.user === currentUser()?.id);

/** @param {string} id */
export function unfollow(id) {
  const followed = followedGame(id);
  if (!followed) return;
  save(FORMER_KEY, [followed, ...former()].slice(0, FORMER_REMEMBERED));
  save(
    KEY,
    everyones().filter((game) => game.id !== id || game.user !== currentUser()?.id),
  );
}

export function followMyGames() {
  onMyGames((game) => {
    if (!game || !isCurrent(game) || followedGame(game.id)) return;
    const entry = { user: currentUser()?.id, id: game.id, title: gameTitle(game) };
    save(KEY, [entry, ...everyones()].slice(0, GAMES_REMEMBERED));
  });
}
