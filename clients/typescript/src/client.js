// The client: every operation, with ways to sign in and to play.

import { isRefusal, Transport } from "./core/transport.js";
import { deviceToken } from "./device-flow.js";
import { Operations } from "./operations.js";
import { isOver, THROUGH_AN_OUTAGE } from "./streams.js";

/** @import { Game, NewGuest, NewMove, Session, You } from "../types/models.js" */
/** @import { CallOptions, Settings, Store, Tokens } from "./core/shapes.js" */
/** @import { DeviceFlow } from "./device-flow.js" */

/**
 * `onTokens` is called with each new session, to store it. No request uses the session until
 * `onTokens` has finished.
 * @typedef {Settings & {onTokens?: (session: Session) => unknown}} ClientOptions
 */

/**
 * A game that awaits your move, so there is at least one to make.
 * @typedef {Game & {you: You & {moves: [NewMove, ...NewMove[]]}}} MyTurn
 */

/** The longest long poll that the server allows, in seconds. */
const LONGEST_WAIT = 60;

/** @type {(game: Game) => game is MyTurn} */
const isMyTurn = (game) => Boolean(game.you?.my_turn);

/** @type {(tokens: Tokens, onTokens: ClientOptions["onTokens"]) => Store} */
const inMemory = (tokens, onTokens) => ({
  load: () => tokens,
  async save(/** @type {Session} */ session) {
    await onTokens?.(session);
    tokens = session;
  },
  end(refusal) {
    throw refusal;
  },
});

/**
 * A token without the white space that a file leaves around it.
 * @param {string | undefined} token
 */
function tidied(token) {
  const word = token?.trim();
  // `Headers` would also reject a malformed token, but its error message would reveal the token.
  if (word && /[^!-~]/.test(word))
    throw new TypeError("A token must be one word of printable ASCII.");
  return word;
}

/** @type {(url: string, token: string | Tokens, options?: ClientOptions) => Transport} */
function connect(url, token, { onTokens, ...settings } = {}) {
  if (!/^https?:\/\//i.test(url)) throw new TypeError(`"${url}" must begin with http or https.`);
  /** @type {Tokens} */
  const given = typeof token === "string" ? { access_token: token } : (token ?? {});
  const tokens = {
    access_token: tidied(given.access_token),
    refresh_token: tidied(given.refresh_token),
  };
  return new Transport(url, inMemory(tokens, onTokens), settings);
}

/** @type {(url: string, path: string, body: object, options: ClientOptions) => Promise<Client>} */
async function withNewSession(url, path, body, options) {
  // The request is safe to retry: at worst, a retry leaves an unused session.
  /** @type {Session} */
  const session = await connect(url, {}, options).json({
    method: "POST",
    path,
    body,
    isSafe: true,
  });
  await options.onTokens?.(session);
  return new Client(url, session, options);
}

export class Client extends Operations {
  /**
   * @param {string} url The server's address, without `/v1`.
   * @param {string | Tokens} [token] A personal token, or a stored session, which is kept fresh.
   * @param {ClientOptions} [options]
   */
  constructor(url, token = {}, options = {}) {
    super(connect(url, token, options));
  }

  /**
   * Signs in as a new guest.
   * @param {string} url
   * @param {ClientOptions & NewGuest} [options]
   */
  static guest(url, { display_name, signup_code, ...options } = {}) {
    return withNewSession(url, "/v1/guests", { display_name, signup_code }, options);
  }

  /**
   * @param {string} url
   * @param {string} username
   * @param {string} password
   * @param {ClientOptions} [options]
   */
  static signIn(url, username, password, options = {}) {
    return withNewSession(url, "/v1/sessions", { username, password }, options);
  }

  /**
   * Registers a new user, and signs in as them.
   * @param {string} url
   * @param {string} username
   * @param {string} password
   * @param {ClientOptions & {signup_code?: string}} [options]
   */
  static signUp(url, username, password, { signup_code, ...options } = {}) {
    return withNewSession(url, "/v1/users", { username, password, signup_code }, options);
  }

  /**
   * Signs an app in for a user, who approves in a browser. `onToken` is given the token, to store.
   * @param {string} url
   * @param {DeviceFlow & {onToken?: (token: string) => unknown}} flow
   * @param {Settings} [settings]
   */
  static async signInByDevice(url, flow, settings) {
    const token = await deviceToken(connect(url, {}, settings), flow);
    await flow.onToken?.(token);
    return new Client(url, token, settings);
  }

  /**
   * Makes a move in the position that `game` shows, and returns the game after it. If the game has
   * gone on meanwhile, as after a timeout, nothing is played and the current game is returned.
   * @param {Game} game
   * @param {NewMove} move One of `game.you.moves`.
   * @param {CallOptions} [options]
   * @returns {Promise<Game>}
   */
  async move({ id, version }, move, options) {
    const patient = { retries: THROUGH_AN_OUTAGE, ...options };
    try {
      return await this.makeMove(id, { ...move, expected_version: version }, patient);
    } catch (error) {
      if (!isRefusal(error, "version_conflict", "game_not_active")) throw error;
      return this.getGame(id, {}, patient);
    }
  }

  /**
   * Waits for and plays each turn, and returns the ended game.
   * @param {string} id
   * @param {(game: MyTurn) => NewMove | Promise<NewMove>} choose
   * @param {Omit<CallOptions, "idempotencyKey">} [options]
   * @returns {Promise<Game>}
   */
  async play(id, choose, options) {
    const patient = { retries: THROUGH_AN_OUTAGE, ...options };
    const awaitTurn = () => this.getGame(id, { wait: LONGEST_WAIT }, patient);
    let game = await awaitTurn();
    while (!isOver(game)) {
      if (isMyTurn(game)) game = await this.move(game, await choose(game), patient);
      else game = await awaitTurn();
    }
    return game;
  }

  /**
   * Yields each game in which it is your turn, until `signal` is aborted. A turn is yielded again
   * only if its game changes, because a move chosen before the change would not be played.
   * @param {Omit<CallOptions, "idempotencyKey">} [options]
   * @returns {AsyncGenerator<MyTurn, void>}
   */
  async *turns(options) {
    /** The version last yielded of each unfinished game. @type {Map<string, number>} */
    const given = new Map();
    for await (const game of this.streamMyGames(options)) {
      if (isOver(game)) given.delete(game.id);
      if (!isMyTurn(game) || game.version <= (given.get(game.id) ?? 0)) continue;
      given.set(game.id, game.version);
      yield game;
    }
  }
}
