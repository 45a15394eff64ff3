// Games, seats and events in words.

import { secondsUntil } from "../client/connection.js";
import { isHost } from "../client/my-games.js";
import { appearance } from "../lib/appearance.js";
import { duration, listed, moment, ordinal, plural, signed, signedPlural } from "../lib/format.js";
import { cardName } from "./cards.js";
import { presetName } from "./presets.js";

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufeff]/.test(name) ? `\u2068${name}\u2069` : name;

/** What to call a user, which says if they are a bot account. @param {Api.User} user */
export const markedName = ({ display_name, bot }) => (bot ? `${display_name} [bot]` : display_name);

/** What the table itself calls the viewer and the bots. */
const TABLES_OWN_NAMES = /^(you|bot[l2-7])$/;

/**
 * For someone whose name is not theirs alone. A username comes first, because a narrow seat cuts off
 * the end. Guests' usernames all begin alike, so a guest gets only the end of theirs.
 * @param {Api.User} user
 */
export function distinctName(user) {
  const name = isolated(markedName(user));
  return user.guest ? `${name} #${user.username.slice(-4)}` : `@${user.username} (${name})`;
}

/**
 * A person's name, told apart from any other at the table that looks the same.
 * @type {(game: Api.Game, user: Api.User) => string}
 */
export function userName({ seats, invited, declined }, user) {
  const { id, display_name } = user;
  const own = appearance(display_name);
  const people = [...seats.flatMap(({ user }) => user ?? []), ...invited, ...declined];
  const isShared = people.some((it) => it.id !== id && appearance(it.display_name) === own);
  return isShared || TABLES_OWN_NAMES.test(own) ? distinctName(user) : isolated(markedName(user));
}

/** @type {(game: Api.Game, seat: number) => string} */
export function seatName(game, seat) {
  const user = game.seats[seat]?.user;
  if (user) return userName(game, user);
  return `Bot ${game.seats.slice(0, seat + 1).filter((each) => !each.user).length}`;
}

/** @type {(game: Api.Game, seat: number) => string} */
export const who = (game, seat) => (seat === game.you?.seat ? "You" : seatName(game, seat));

/** The end of an id is its random part, so it tells unnamed games apart. @param {string} id */
const gameTag = (id) => `#${id.slice(-4).toUpperCase()}`;

/** @param {Api.Game} game */
export function gameTitle(game) {
  if (game.name) return game.name;
  const isAlone =
    game.host_plays && game.seats.filter((seat) => seat.bot).length === game.players - 1;
  const own = isAlone ? "Against the bots" : "Your table";
  const usual = isHost(game) ? own : `${userName(game, game.host)}’s table`;
  return `${game.quick_match ? "Quick match" : usual} ${gameTag(game.id)}`;
}

/** @param {Api.Invitation} invitation */
export const invitationTitle = ({ game_id, game_name, host }) =>
  game_name ?? `${isolated(markedName(host))}’s table ${gameTag(game_id)}`;

/** Null where the scoring has no pot. @param {Api.Game} game */
export function potWords({ rules, stake, pot, pot_points }) {
  if (rules.scoring !== "pot") return null;
  return `Pot: ${plural(pot_points, "point")}${stake ? `, ${plural(pot, "chip")}` : ""}`;
}

/** Null if the game has no target. @param {Api.Game} game */
export const signedTarget = ({ target, rules }) =>
  target && (["cards", "pips"].includes(rules.scoring) ? -target : target);

/** How far the game has got. @param {Api.Game} game */
export function progressWords(game) {
  const end = signedTarget(game);
  if (!end) return game.rounds > 1 && `Round ${game.round} of ${game.rounds}`;
  const nearest = Math[end < 0 ? "min" : "max"](...game.seats.map(({ score }) => score));
  return `Round ${game.round} of up to ${game.rounds} · ${signed(nearest)} of ${signed(end)}`;
}

/**
 * How a seat went out of a round that is played for places, if it has.
 * @type {(game: Api.Game, seat: {place: number | null, busted: boolean}) => string | null}
 */
export const placeWords = ({ rules }, { place, busted }) =>
  place && rules.scoring === "places" ? `${busted ? "Bust, " : ""}${ordinal(place)}` : null;

/** When someone comes back from time off. Null unless they are away. @param {Api.User | null} user */
export const awayUntil = (user) =>
  user?.away_until && secondsUntil(user.away_until) > 0 ? moment(user.away_until) : null;

/** Whose turn it is, for someone whose it is not. @type {(game: Api.Game, turn: {seat: number}) => string} */
export function turnWords(game, { seat }) {
  const place = game.you && placeWords(game, game.seats[game.you.seat]);
  const until = game.time_off && awayUntil(game.seats[seat].user);
  const state = until ? `is away until ${until}` : "to play";
  return `${place ? `You are out (${place}). ` : ""}${seatName(game, seat)} ${state}`;
}

/** A seat's total over the game, saying whose it is. @type {(game: Api.Game, seat: Api.Seat) => string} */
export function scoreWords(game, { seat, score, chips }) {
  const whose = seat === game.you?.seat ? "Your" : `${seatName(game, seat)}’s`;
  const worth = game.stake ? `, ${signedPlural(chips, "chip")}` : "";
  return `${whose} score: ${signedPlural(score, "point")}${worth}`;
}

/** @type {(game: Api.Game, seats: number[], what: string) => string} */
export function wins(game, seats, what) {
  const names = seats.map((seat) => who(game, seat));
  const verb = names.length > 1 ? "share" : seats[0] === game.you?.seat ? "win" : "wins";
  return `${listed(names)} ${verb} ${what}`;
}

/** A tournament's game has no winner if everyone forfeited it. @param {Api.Game} game */
export const gameResult = (game) =>
  game.winners.length ? wins(game, game.winners, "the game") : "Nobody played, so nobody wins";

/** The settings, naming house rules only where they are unusual. @param {Api.Game} game */
export function settings(game) {
  const { players, rounds, stake, turn_seconds, rules, preset, visibility } = game;
  const opening = rules.opening.length === 2 ? cardName(rules.opening) : "dealer’s left";
  const [name, target] = [presetName(rules), signedTarget(game)];
  const hasNameOfItsOwn = name === "Badam Satti" || name === "Shichi Narabe";
  const singleRules = [
    rules.variant === "shichi_narabe" && "Shichi Narabe",
    rules.ace === "low" && "ace low",
    rules.opening !== "7D" && `${opening} opens`,
    rules.scoring !== "pot" && `scored by ${rules.scoring}`,
  ];
  return [
    plural(players, "player"),
    target && `to ${signedPlural(target, "point")}`,
    `${target ? "up to " : ""}${plural(rounds, "round")}`,
    stake ? `${plural(stake, "chip")} a point` : "no stake",
    `${duration(turn_seconds)} a turn`,
    !game.stage &&
      game.time_off !== turn_seconds >= 86400 &&
      (game.time_off ? "time off" : "no time off"),
    ...(hasNameOfItsOwn ? [name] : singleRules),
    game.rated && "rated",
    preset && "preset deal",
    visibility === "private" && "private",
  ]
    .flatMap((phrase) => (phrase ? phrase.replaceAll(" ", "\u00a0") : []))
    .join(" · ");
}

/** Who moves in a person's place, by the move's `by`. @type {Record<string, string>} */
const STAND_INS = { bot: "A bot", timeout: "Out of time: a bot", autoplay: "Autoplay" };

/**
 * What goes before and after a move's verb, so that nobody is said to have made a move that was made
 * for them.
 * @type {(game: Api.Game, move: Pick<Api.Move, "seat" | "by">) => [string, string]}
 */
export function moverWords(game, { seat, by }) {
  const standIn = game.seats[seat].user && STAND_INS[by];
  if (!standIn) return [who(game, seat), by === "queue" ? " (queued)" : ""];
  return [standIn, ` for ${seat === game.you?.seat ? "you" : seatName(game, seat)}`];
}

/** @type {(game: Api.Game, move: Api.Move) => string} */
export function moveWords(game, move) {
  const [before, after] = moverWords(game, move);
  return `${before} ${move.card ? `played the ${cardName(move.card)}` : "passed"}${after}`;
}

/**
 * Null for an event that is no news at the table.
 * @type {(game: Api.Game, event: Api.Event) => string | null}
 */
export function eventWords(game, { type, move, seat, round, user, cards }) {
  if (move) return moveWords(game, move);
  if (type === "player_left" && user) {
    const isOwn = game.you !== null && game.seats[game.you.seat].user?.id === user.id;
    return `${isOwn ? "You" : userName(game, user)} left`;
  }
  if (type === "game_finished") return "The game ended";
  if (seat === null) return null;
  if (cards?.every((card) => card[0] === "7"))
    return `${who(game, seat)} laid down the ${listed(cards.map(cardName))}`;
  if (cards) return `${who(game, seat)} went bust, and laid out ${plural(cards.length, "card")}`;
  if (type === "round_started") return `${who(game, seat)} dealt round ${round}`;
  if (type === "round_ended") return `${who(game, seat)} won round ${round}`;
  return null;
}
