// Whether a table counts towards ratings, and why not.

import { getAll } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { userName } from "../../game/words.js";
import { fill, small } from "../../lib/dom.js";

/** @type {Record<string, string>} */
const WHY_NOT = {
  chosen: "its host chose so",
  private: "it is private",
  preset: "its host chose the cards",
  bots: "a bot has a seat",
  guests: "a guest has a seat",
  mixed: "it has both people and bot accounts",
  same_owner: "two of its bots have one owner",
  pair_limit: "two of its players have had their rated games together for today",
};

/** Why the table would become unrated if this visitor sat down, if it would. @param {Api.Game} game */
async function ownObstacle(game) {
  if (currentUser()?.guest !== false) return "you are a guest";
  if (game.seats.some(({ user }) => user?.bot)) return "its players are bot accounts";
  /** @type {Api.User[]} */
  const spent = await getAll("/me/pair-limits");
  const other = spent.find(({ id }) => game.seats.some(({ user }) => user?.id === id));
  return other && `you and ${userName(game, other)} have had your rated games together for today`;
}

/** @param {Api.Game} game */
export function ratingNote(game) {
  const why = WHY_NOT[game.unrated_reason ?? ""];
  const element = small(
    game.rated
      ? "Rated, unless a guest or a bot takes a seat."
      : `Not rated${why ? `, because ${why}` : ""}.`,
  );
  if (game.rated && !game.you && game.open_seats)
    ownObstacle(game).then(
      (own) => own && fill(element, `Rated so far, but not if you sit down, because ${own}.`),
      () => {},
    );
  return element;
}
