export class Client extends Operations {
    /**
     * Signs in as a new guest.
     * @param {string} url
     * @param {ClientOptions & NewGuest} [options]
     */
    static guest(url: string, { display_name, signup_code, ...options }?: ClientOptions & NewGuest): Promise<Client>;
    /**
     * @param {string} url
     * @param {string} username
     * @param {string} password
     * @param {ClientOptions} [options]
     */
    static signIn(url: string, username: string, password: string, options?: ClientOptions): Promise<Client>;
    /**
     * Registers a new user, and signs in as them.
     * @param {string} url
     * @param {string} username
     * @param {string} password
     * @param {ClientOptions & {signup_code?: string}} [options]
     */
    static signUp(url: string, username: string, password: string, { signup_code, ...options }?: ClientOptions & {
        signup_code?: string;
    }): Promise<Client>;
    /**
     * Signs an app in for a user, who approves in a browser. `onToken` is given the token, to store.
     * @param {string} url
     * @param {DeviceFlow & {onToken?: (token: string) => unknown}} flow
     * @param {Settings} [settings]
     */
    static signInByDevice(url: string, flow: DeviceFlow & {
        onToken?: (token: string) => unknown;
    }, settings?: Settings): Promise<Client>;
    /**
     * @param {string} url The server's address, without `/v1`.
     * @param {string | Tokens} [token] A personal token, or a stored session, which is kept fresh.
     * @param {ClientOptions} [options]
     */
    constructor(url: string, token?: string | Tokens, options?: ClientOptions);
    /**
     * Makes a move in the position that `game` shows, and returns the game after it. If the game has
     * gone on meanwhile, as after a timeout, nothing is played and the current game is returned.
     * @param {Game} game
     * @param {NewMove} move One of `game.you.moves`.
     * @param {CallOptions} [options]
     * @returns {Promise<Game>}
     */
    move({ id, version }: Game, move: NewMove, options?: CallOptions): Promise<Game>;
    /**
     * Waits for and plays each turn, and returns the ended game.
     * @param {string} id
     * @param {(game: MyTurn) => NewMove | Promise<NewMove>} choose
     * @param {Omit<CallOptions, "idempotencyKey">} [options]
     * @returns {Promise<Game>}
     */
    play(id: string, choose: (game: MyTurn) => NewMove | Promise<NewMove>, options?: Omit<CallOptions, "idempotencyKey">): Promise<Game>;
    /**
     * Yields each game in which it is your turn, until `signal` is aborted. A turn is yielded again
     * only if its game changes, because a move chosen before the change would not be played.
     * @param {Omit<CallOptions, "idempotencyKey">} [options]
     * @returns {AsyncGenerator<MyTurn, void>}
     */
    turns(options?: Omit<CallOptions, "idempotencyKey">): AsyncGenerator<MyTurn, void>;
}
/**
 * `onTokens` is called with each new session, to store it. No request uses the session until
 * `onTokens` has finished.
 */
export type ClientOptions = Settings & {
    onTokens?: (session: Session) => unknown;
};
/**
 * A game that awaits your move, so there is at least one to make.
 */
export type MyTurn = Game & {
    you: You & {
        moves: [NewMove, ...NewMove[]];
    };
};
import { Operations } from "./operations.js";
import type { Game } from "../types/models.js";
import type { NewMove } from "../types/models.js";
import type { CallOptions } from "./core/shapes.js";
import type { NewGuest } from "../types/models.js";
import type { DeviceFlow } from "./device-flow.js";
import type { Settings } from "./core/shapes.js";
import type { Tokens } from "./core/shapes.js";
import type { Session } from "../types/models.js";
import type { You } from "../types/models.js";
