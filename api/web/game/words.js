// Games, seats and events in words.

import { isHost } from "../client/my-games.js";
import { secondsUntil } from "../client/request.js";
import { appearance } from "../lib/appearance.js";
import { duration, listed, moment, ordinal, sentences } from "../lib/format.js";
import { rich, t } from "../lib/messages.js";
import { BOT_NAMES, botName, isAgainstBots } from "./bots.js";
import { cardName } from "./cards.js";
import {
  hasDiscards,
  PRESETS,
  presetLabel,
  presetName,
  STANDARD,
  variantName,
  WELL_KNOWN,
} from "./presets.js";

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufeff]/.test(name) ? `\u2068${name}\u2069` : name;

/** @param {Api.User} user */
export const markedName = ({ display_name, bot }) =>
  bot ? t("bot-account", { name: display_name }) : display_name;

/** Prefixes a bot's name, so that it is never taken for a person's. @param {string} name */
const markedBot = (name) => t("bot-marked", { name });

/** The labels for the viewer and the bots, which a person could imitate. */
const TABLES_OWN_NAMES = [t("seat-you"), ...BOT_NAMES.map(markedBot)].map(appearance);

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
export const who = (game, seat) => (seat === game.you?.seat ? t("seat-you") : seatName(game, seat));

/**
 * The arguments of a message about one seat, which is worded differently for the viewer's own.
 * @type {(game: Api.Game, seat: number) => {who: string, name: string}}
 */
export const aboutSeat = (game, seat) => ({
  who: seat === game.you?.seat ? "you" : "other",
  name: seatName(game, seat),
});

/**
 * The arguments of a message about one or more seats. The viewer comes first in the list.
 * @type {(game: Api.Game, seats: number[]) => {who: string, names: string, count: number}}
 */
export function aboutSeats(game, seats) {
  const others = seats.filter((seat) => seat !== game.you?.seat);
  const names = others.map((seat) => seatName(game, seat));
  const count = seats.length;
  if (others.length === count) return { who: "other", names: listed(names), count };
  return { who: count > 1 ? "among" : "you", names: listed([t("seat-you"), ...names]), count };
}

/** A tag that tells unnamed games apart. It uses the end of the id, which is random. @param {string} id */
const gameTag = (id) => `#${id.slice(-4).toUpperCase()}`;

/** @param {Api.Game} game */
export function tableName(game) {
  if (game.name) return game.name;
  if (game.quick_match) return t("table-quick");
  if (!isHost(game)) return t("table-hosted", { name: userName(game, game.host) });
  return isAgainstBots(game) ? t("table-bots") : t("table-yours");
}

/** A game's name in a list, where it must differ from the other games' names. @param {Api.Game} game */
export function gameTitle(game) {
  if (game.name) return tableName(game);
  if (game.quick_match || !isHost(game) || !isAgainstBots(game))
    return `${tableName(game)} ${gameTag(game.id)}`;
  const names = botNames(game);
  if (names.length <= 3) return t("table-bots-few", { names: listed(names) });
  return t("table-bots-many", { first: names[0], second: names[1], count: names.length - 2 });
}

/** @param {Api.Invitation} invitation */
export const invitationTitle = ({ game_id, game_name, host }) =>
  game_name ?? `${t("table-hosted", { name: isolated(markedName(host)) })} ${gameTag(game_id)}`;

/** @param {Api.Game} game */
export function potWords({ rules, stake, pot, pot_points }) {
  if (rules.scoring !== "pot") return null;
  return stake ? t("table-pot-chips", { pot }) : t("table-pot-points", { pot: pot_points });
}

/** @param {Api.Game} game */
export const signedTarget = ({ target, rules }) =>
  target && (["cards", "pips"].includes(rules.scoring) ? -target : target);

/** How far the game has got. `isAhead` is for a page that still shows an earlier round. @param {Api.Game} game */
export function progressWords({ status, round, rounds, target }, isAhead = false) {
  if (rounds === 1) return null;
  if (status === "finished") return t("table-ended", { rounds: round ?? 0 });
  const values = { round: round ?? 0, rounds, target: Boolean(target) };
  return t(isAhead ? "table-round-now" : "table-round", values);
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
  place && rules.scoring === "places" ? t("seat-place", { busted, place: ordinal(place) }) : null;

/** When someone comes back from time off. Null unless they are away. @param {Api.User | null} user */
export const awayUntil = (user) =>
  user?.away_until && secondsUntil(user.away_until) > 0 ? moment(user.away_until) : null;

/** Says whose turn it is, to a viewer who is not on turn. @type {(game: Api.Game, turn: {seat: number}) => string} */
export function turnWords(game, { seat }) {
  const place = game.you && placeWords(game, game.seats[game.you.seat]);
  const until = game.time_off && awayUntil(game.seats[seat].user);
  const name = seatName(game, seat);
  const turn = until ? t("turn-away", { name, time: until }) : t("turn-other", { name });
  return place ? sentences(t("turn-out", { place }), turn) : turn;
}

/** @type {(game: Api.Game, seat: Api.Seat) => string} */
export function scoreWords(game, { seat, score, chips }) {
  return t(game.stake ? "seat-score-chips" : "seat-score-points", {
    ...aboutSeat(game, seat),
    score,
    chips,
  });
}

/** Only a round with discards can have several winners. @type {(game: Api.Game, result: Api.RoundResult) => number[]} */
export const roundWinners = ({ rules }, { seats, winner }) =>
  hasDiscards(rules) ? seats.flatMap(({ seat, place }) => (place === 1 ? seat : [])) : [winner];

/** Null unless several seats came first. @type {(game: Api.Game, result: Api.RoundResult) => string | null} */
function sharedRound(game, result) {
  const [seats, { round }] = [roundWinners(game, result), result];
  return seats.length > 1 ? t("result-round-shared", { ...aboutSeats(game, seats), round }) : null;
}

/** @type {(game: Api.Game, result: Api.RoundResult) => string} */
export const roundResult = (game, result) =>
  sharedRound(game, result) ??
  t("result-round-won", { ...aboutSeat(game, result.winner), round: result.round });

/** A tournament's game has no winner if everyone forfeited it. @param {Api.Game} game */
export const gameResult = (game) =>
  game.winners.length
    ? t("result-game-won", aboutSeats(game, game.winners))
    : t("result-no-winner");

/** A well-known preset's name, or else the variant and its unusual rules. @param {Api.Game["rules"]} rules */
export function ruleWords(rules) {
  const [name, variant] = [presetName(rules), variantName(rules)];
  if (name && WELL_KNOWN.includes(name)) return [presetLabel(name)];
  const usual = variant ? PRESETS[variant] : STANDARD;
  return [
    variant && presetLabel(variant),
    rules.ace !== usual.ace && t("rule-ace", { ace: rules.ace }),
    rules.opening !== usual.opening &&
      (rules.opening.length === 2
        ? t("rule-card-opens", { card: cardName(rules.opening) })
        : t("rule-left-opens")),
    rules.scoring !== usual.scoring && t("rule-scoring", { scoring: rules.scoring }),
    rules.passes !== usual.passes && t("rule-passes", { passes: rules.passes ?? 0 }),
    rules.wrap !== usual.wrap && t("rule-wrap", { wrap: rules.wrap }),
  ].flatMap((phrase) => phrase || []);
}

/** The settings, naming house rules only where they are unusual. @param {Api.Game} game */
export function settings(game) {
  const { players, rounds, stake, turn_seconds, rules, preset, visibility } = game;
  const target = signedTarget(game);
  return [
    t("rule-players", { players }),
    target && t("rule-target", { target }),
    t(target ? "rule-most-rounds" : "rule-rounds", { rounds }),
    t("rule-stake", { stake }),
    t("rule-clock", { duration: duration(turn_seconds) }),
    !game.stage && game.time_off && t("rule-time-off"),
    ...ruleWords(rules),
    game.rated && t("rule-rated"),
    preset && t("rule-preset-deal"),
    visibility === "private" && t("rule-private"),
  ]
    .flatMap((phrase) => (phrase ? phrase.replaceAll(" ", "\u00a0") : []))
    .join(" · ");
}

/**
 * Describes a move, as children for `h`. `show` draws the card. An automatic move is credited to
 * the bot or autoplay, not the player.
 * @param {Api.Game} game
 * @param {{seat: number, by: string, card?: string | null, discard?: string | null, face_down?: boolean}} move
 * @param {(card: string) => Child} show
 */
export function moveParts(game, { seat, by, card, discard, face_down }, show) {
  const values = { ...aboutSeat(game, seat), by: game.seats[seat].user ? by : "player" };
  if (card) return rich("event-played", { ...values, card: show(card) });
  if (discard) return rich("event-discarded", { ...values, card: show(discard) });
  return rich(face_down ? "event-face-down" : "event-passed", values);
}

/** @type {(game: Api.Game, move: Api.Move) => string} */
export const moveWords = (game, move) => moveParts(game, move, cardName).join("");

/**
 * A move as the viewer saw it when it was made. The server names every discard of an ended round,
 * which would spoil the round for a viewer who is still catching up with it.
 * @type {(game: Api.Game, move: Api.Move) => Api.Move}
 */
export const asSeen = ({ you }, move) =>
  move.seat === you?.seat ? move : { ...move, discard: null };

/**
 * Null for an event that the table does not announce.
 * @type {(game: Api.Game, event: Api.Event) => string | null}
 */
export function eventWords(game, { type, move, seat, round, user, cards, result }) {
  if (move) return moveWords(game, asSeen(game, move));
  if (type === "player_left" && user) {
    const isOwn = game.you !== null && game.seats[game.you.seat].user?.id === user.id;
    return t("event-left", { who: isOwn ? "you" : "other", name: userName(game, user) });
  }
  if (type === "game_finished") return t("event-ended");
  if (seat === null) return null;
  const values = { ...aboutSeat(game, seat), round: round ?? 0, count: cards?.length ?? 0 };
  if (cards?.every((card) => card[0] === "7"))
    return t("event-sevens", { ...values, cards: listed(cards.map(cardName)) });
  if (cards) return t("event-bust", values);
  if (type === "round_started") return t("event-dealt", values);
  if (type === "round_ended")
    return (result && sharedRound(game, result)) ?? t("event-won", values);
  return null;
}
