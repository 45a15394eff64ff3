// Games, seats and events in words.

import { appearance } from "../lib/appearance.js";
import { duration, plural } from "../lib/format.js";
import { cardName } from "./cards.js";

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufeff]/.test(name) ? `\u2068${name}\u2069` : name;

/** What the table itself calls the viewer and the bots. */
const TABLES_OWN_NAMES = /^(you|bot[l2-7])$/;

/**
 * The username is added if someone else at the table has a name that looks the same. It comes
 * first, because a narrow seat cuts off the end.
 * @type {(game: Api.Game, user: Api.User) => string}
 */
export function userName({ seats, invited }, { id, username, display_name }) {
  const own = appearance(display_name);
  const people = [...seats.flatMap(({ user }) => user ?? []), ...invited];
  const isShared = people.some((it) => it.id !== id && appearance(it.display_name) === own);
  const name = isolated(display_name);
  return isShared || TABLES_OWN_NAMES.test(own) ? `@${username} (${name})` : name;
}

/** @type {(game: Api.Game, seat: number) => string} */
export function seatName(game, seat) {
  const user = game.seats[seat]?.user;
  if (user) return userName(game, user);
  return `Bot ${game.seats.slice(0, seat + 1).filter((each) => !each.user).length}`;
}

/** @type {(game: Api.Game, seat: number) => string} */
export const who = (game, seat) => (seat === game.you?.seat ? "You" : seatName(game, seat));

/** @param {Api.Game} game */
export function gameTitle(game) {
  if (game.name) return game.name;
  const isAlone = game.seats.filter((seat) => seat.bot).length === game.players - 1;
  if (game.you?.seat === 0) return isAlone ? "Against the bots" : "Your table";
  return `${userName(game, game.host)}’s table`;
}

/** @type {(game: Api.Game, seats: number[], what: string) => string} */
export function wins(game, seats, what) {
  const names = seats.map((seat) => who(game, seat));
  const verb = names.length > 1 ? "share" : seats[0] === game.you?.seat ? "win" : "wins";
  return `${new Intl.ListFormat("en").format(names)} ${verb} ${what}`;
}

/** The settings, naming house rules only where they are unusual. @param {Api.Game} game */
export function settings({ players, rounds, stake, turn_seconds, rules, preset, visibility }) {
  const opening = rules.opening.length === 2 ? cardName(rules.opening) : "dealer’s left";
  return [
    plural(players, "player"),
    plural(rounds, "round"),
    stake ? `${plural(stake, "chip")} a point` : "no stake",
    `${duration(turn_seconds)} a turn`,
    rules.ace === "low" && "ace low",
    rules.opening !== "7D" && `${opening} opens`,
    rules.scoring !== "pot" && `scored by ${rules.scoring}`,
    preset && "preset deal",
    visibility === "private" && "private",
  ]
    .flatMap((phrase) => (phrase ? phrase.replaceAll(" ", "\u00a0") : []))
    .join(" · ");
}

/** @type {Record<string, string>} */
const MADE_BY = { timeout: " (out of time)", autoplay: " (autoplay)", queue: " (queued)" };

/** @type {(game: Api.Game, move: Api.Move) => string} */
export function moveWords(game, { seat, card, by }) {
  const deed = card ? `played the ${cardName(card)}` : "passed";
  return `${who(game, seat)} ${deed}${MADE_BY[by] ?? ""}`;
}

/**
 * Null for an event that is no news at the table.
 * @type {(game: Api.Game, event: Api.Event) => string | null}
 */
export function eventWords(game, { type, move, seat, round, user }) {
  if (move) return moveWords(game, move);
  if (type === "player_left" && user) return `${userName(game, user)} left`;
  if (type === "game_finished") return "The game ended";
  if (seat === null) return null;
  if (type === "round_started") return `${who(game, seat)} dealt round ${round}`;
  if (type === "round_ended") return `${who(game, seat)} won round ${round}`;
  return null;
}
