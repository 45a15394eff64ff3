// Opening and entering tournaments and leagues. A visitor with no account becomes a guest first.

import { sha256 } from "../lib/sha256.js";
import { load, save } from "../lib/storage.js";
import { get, isRefusal, Refusal, randomHex, request } from "./request.js";
import { sit } from "./seating.js";

/** Holds a random value from the first try at opening a league until a try succeeds. */
const OPENING = "sevens.opening-league";
/** With turns this long, a game is played over days. */
const SLOW_TURN_SECONDS = 3600;

/** @type {(settings: Api.NewTournament, name?: string) => Promise<Api.Tournament>} */
export const openTournament = (settings, name) => sit("/tournaments", settings, name);

/**
 * Whether autoplay makes a new entrant's forced moves. A slow league's game has to end
 * before the next one is due, so it waits for a player only when they have a choice. Where
 * a pass can be a bluff, autoplay would reveal which passes are not.
 * @param {Api.Tournament} tournament
 */
export const playsForcedMoves = ({ schedule, turn_seconds, rules }) =>
  schedule !== null && turn_seconds >= SLOW_TURN_SECONDS && rules.passes === null;

/**
 * Enters a tournament, unless the user is in it already. The entrant's randomness is generated after
 * the page has the server's commitment to its seed, so that the server cannot choose the deals.
 * @type {(tournament: Api.Tournament, path: string, name?: string) => Promise<Api.Tournament>}
 * `path` is `/tournaments/ID` or `/tournament-invites/CODE`.
 */
export async function enter(tournament, path, name) {
  const autoplay = playsForcedMoves(tournament) ? "forced" : undefined;
  try {
    return await sit(`${path}/join`, { entropy: randomHex(), autoplay }, name);
  } catch (error) {
    if (!isRefusal(error, "already_seated")) throw error;
    return get(path);
  }
}

/**
 * Declines an invitation. `/leave` also withdraws an entrant, so it is not sent if the user
 * has meanwhile entered on another device.
 * @param {Api.Tournament} tournament
 */
export async function decline({ id }) {
  try {
    /** @type {Api.Tournament} */
    const { you } = await get(`/tournaments/${id}`);
    if (you?.invited) await request("POST", `/tournaments/${id}/leave`);
  } catch (error) {
    if (!isRefusal(error, "not_found", "not_seated")) throw error;
  }
}

/**
 * Opens a league and enters its organiser. Trying again with the same settings after a failure, even
 * after a reload, sends the same `Idempotency-Key`, and so never opens a second league.
 * @param {Api.NewTournament} settings
 * @param {string} [name]
 * @returns `refusal` is set if the league was opened but its organiser may not enter.
 */
export async function openLeague(settings, name) {
  const attempt = load(OPENING) ?? randomHex();
  save(OPENING, attempt);
  const key = sha256(attempt + JSON.stringify(settings));
  /** @type {Api.Tournament} */
  const league = await sit("/tournaments", settings, name, key);
  let refusal = null;
  try {
    await enter(league, `/tournaments/${league.id}`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusal = error;
  }
  save(OPENING, null);
  return { league, refusal };
}

/**
 * Starts the next season, unless it has already been started, and gives its id.
 * @param {Api.Tournament} tournament
 */
export async function startNextSeason({ id }) {
  try {
    /** @type {Api.Tournament} */
    const next = await request("POST", `/tournaments/${id}/next-season`);
    return next.id;
  } catch (error) {
    if (!isRefusal(error, "tournament_closed")) throw error;
    /** @type {Api.Tournament} */
    const { next_id } = await get(`/tournaments/${id}`);
    if (!next_id) throw error;
    return next_id;
  }
}
