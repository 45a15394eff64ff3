// Games, seats and events in words.

import { isHost } from "../client/my-games.js";
import { secondsUntil } from "../client/request.js";
import { appearance } from "../lib/appearance.js";
import { duration, listed, moment, ordinal, plural, signedPlural } from "../lib/format.js";
import { BOT_NAMES, botName, isAgainstBots } from "./bots.js";
import { cardName } from "./cards.js";
import { presetName, STANDARD, variantName, WELL_KNOWN } from "./presets.js";

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufeff]/.test(name) ? `\u2068${name}\u2069` : name;

/** @param {Api.User} user */
export const markedName = ({ display_name, bot }) => (bot ? `${display_name} [bot]` : display_name);

/** Prefixes a bot's name, so that it is never taken for a person's. @param {string} name */
const markedBot = (name) => `Bot ${name}`;

/** The names that a table uses for the viewer and the bots, which a person could imitate. */
const TABLES_OWN_NAMES = ["You", ...BOT_NAMES.map(markedBot)].map(appearance);

/** @param {Api.Game} game */
const botNames = (game) =>
  game.seats.flatMap(({ seat, user }) => (user ? [] : botName(game, seat)));

/**
 * A name for a user whose display name looks like another's. The username comes first, because a
 * narrow seat truncates the end. Guests' usernames share a prefix, so a guest gets only the suffix.
 * @param {Api.User} user
 */
export function distinctName(user) {
  const name = isolated(markedName(user));
  return user.guest ? `${name} #${user.username.slice(-4)}` : `@${user.username} (${name})`;
}

/**
 * A person's name, made distinct if another name at the table looks the same.
 * @type {(game: Api.Game, user: Api.User) => string}
 */
export function userName(game, user) {
  const [{ seats, invited, declined }, { id, display_name }] = [game, user];
  const own = appearance(display_name);
  const people = [...seats.flatMap(({ user }) => user ?? []), ...invited, ...declined];
  const isShared = people.some((it) => it.id !== id && appearance(it.display_name) === own);
  const isTaken = [...TABLES_OWN_NAMES, ...botNames(game).map(appearance)].includes(own);
  return isShared || isTaken ? distinctName(user) : isolated(markedName(user));
}

/** @type {(game: Api.Game, seat: number) => string} */
export function seatName(game, seat) {
  const user = game.seats[seat]?.user;
  return user ? userName(game, user) : markedBot(botName(game, seat));
}

/** @type {(game: Api.Game, seat: number) => string} */
export const who = (game, seat) => (seat === game.you?.seat ? "You" : seatName(game, seat));

/** A tag that tells unnamed games apart. It uses the end of the id, which is random. @param {string} id */
const gameTag = (id) => `#${id.slice(-4).toUpperCase()}`;

/** @param {Api.Game} game */
export function tableName(game) {
  if (game.name) return game.name;
  if (game.quick_match) return "Quick match";
  if (!isHost(game)) return `${userName(game, game.host)}’s table`;
  return isAgainstBots(game) ? "Against the bots" : "Your table";
}

/** A game's name in a list, where it must differ from the other games' names. @param {Api.Game} game */
export function gameTitle(game) {
  if (game.name) return game.name;
  if (game.quick_match || !isHost(game) || !isAgainstBots(game))
    return `${tableName(game)} ${gameTag(game.id)}`;
  const names = botNames(game);
  const few = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names;
  return `Against bots ${listed(few)}`;
}

/** @param {Api.Invitation} invitation */
export const invitationTitle = ({ game_id, game_name, host }) =>
  game_name ?? `${isolated(markedName(host))}’s table ${gameTag(game_id)}`;

/** @param {Api.Game} game */
export function potWords({ rules, stake, pot, pot_points }) {
  if (rules.scoring !== "pot") return null;
  return `Pot: ${stake ? plural(pot, "chip") : plural(pot_points, "point")}`;
}

/** @param {Api.Game} game */
export const signedTarget = ({ target, rules }) =>
  target && (["cards", "pips"].includes(rules.scoring) ? -target : target);

/** How far the game has got. `isAhead` is for a page that still shows an earlier round. @param {Api.Game} game */
export function progressWords({ status, round, rounds, target }, isAhead = false) {
  if (rounds === 1) return null;
  if (status === "finished") return `Ended after ${plural(round ?? 0, "round")}`;
  const all = target ? `up to ${rounds}` : rounds;
  return isAhead ? `Now in round ${round} of ${all}` : `Round ${round} of ${all}`;
}

/** The turn's deadline, unless it is days away and only bots wait for the viewer. @param {Api.Game} game */
export function worthwhileDeadline(game) {
  const deadline = game.turn?.deadline ?? null;
  const isFarOff = deadline && secondsUntil(deadline) > 86400;
  return isFarOff && game.you && isAgainstBots(game) ? null : deadline;
}

/**
 * A seat's finishing place, or null if it has none or the scoring is not by places.
 * @type {(game: Api.Game, seat: {place: number | null, busted: boolean}) => string | null}
 */
export const placeWords = ({ rules }, { place, busted }) =>
  place && rules.scoring === "places" ? `${busted ? "Bust, " : ""}${ordinal(place)}` : null;

/** When someone comes back from time off. Null unless they are away. @param {Api.User | null} user */
export const awayUntil = (user) =>
  user?.away_until && secondsUntil(user.away_until) > 0 ? moment(user.away_until) : null;

/** Says whose turn it is, to a viewer who is not on turn. @type {(game: Api.Game, turn: {seat: number}) => string} */
export function turnWords(game, { seat }) {
  const place = game.you && placeWords(game, game.seats[game.you.seat]);
  const until = game.time_off && awayUntil(game.seats[seat].user);
  const state = until ? `is away until ${until}` : "to play";
  return `${place ? `You are out (${place}). ` : ""}${seatName(game, seat)} ${state}`;
}

/** @type {(game: Api.Game, seat: Api.Seat) => string} */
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
  game.winners.length ? wins(game, game.winners, "the game") : "Everyone forfeited, so nobody wins";

/** The settings, naming house rules only where they are unusual. @param {Api.Game} game */
export function settings(game) {
  const { players, rounds, stake, turn_seconds, rules, preset, visibility } = game;
  const opening = rules.opening.length === 2 ? cardName(rules.opening) : "dealer’s left";
  const [name, target] = [presetName(rules), signedTarget(game)];
  const singleRules = [
    variantName(rules),
    rules.ace !== STANDARD.ace && `ace ${rules.ace}`,
    rules.opening !== STANDARD.opening && `${opening} opens`,
    rules.scoring !== STANDARD.scoring && `scored by ${rules.scoring}`,
  ];
  return [
    plural(players, "player"),
    target && `to ${signedPlural(target, "point")}`,
    `${target ? "up to " : ""}${plural(rounds, "round")}`,
    stake ? `${plural(stake, "chip")} a point` : "no stake",
    `${duration(turn_seconds)} a turn`,
    !game.stage && game.time_off && "time off",
    ...(name && WELL_KNOWN.includes(name) ? [name] : singleRules),
    game.rated && "rated",
    preset && "preset deal",
    visibility === "private" && "private",
  ]
    .flatMap((phrase) => (phrase ? phrase.replaceAll(" ", "\u00a0") : []))
    .join(" · ");
}

/** Who moved on a person's behalf, keyed by the move's `by`. @type {Record<string, string>} */
const STAND_INS = { bot: "A bot", timeout: "Out of time: a bot", autoplay: "Autoplay" };

/**
 * The words before and after a move's verb. They credit an automatic move to the bot or autoplay,
 * and not to the player.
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

/** @type {(game: Api.Game, seat: number, cardsLaid: number) => string} */
const bustWords = (game, seat, cardsLaid) =>
  `${who(game, seat)} went bust with no passes left, and laid out ${plural(cardsLaid, "card")}`;

/**
 * Null for an event that the table does not announce.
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
  if (cards) return bustWords(game, seat, cards.length);
  if (type === "round_started") return `${who(game, seat)} dealt round ${round}`;
  if (type === "round_ended") return `${who(game, seat)} won round ${round}`;
  return null;
}
