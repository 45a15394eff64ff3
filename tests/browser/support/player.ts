// An account, and what it can do without a browser.

import type { Server } from "./server.js";

export const PASSWORD = "correct horse battery";

/** The zone of the tests' browsers, so that a page has no zone to correct. */
const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export class Player {
  constructor(
    readonly server: Server,
    readonly session: Api.Session,
  ) {}

  static async guest(server: Server, display_name: string) {
    const body = { display_name, time_zone };
    return new Player(server, await server.call(null, "POST", "/guests", body));
  }

  static async user(server: Server, username: string, display_name: string) {
    const body = { username, display_name, password: PASSWORD, time_zone };
    return new Player(server, await server.call(null, "POST", "/users", body));
  }

  get username() {
    return this.session.user.username;
  }

  call<T = Api.Game>(method: string, path: string, body?: object) {
    return this.server.call<T>(this.session.access_token, method, path, body);
  }

  open(settings: Api.NewGame) {
    return this.call("POST", "/games", settings);
  }

  join(game: Api.Game) {
    return this.call("POST", `/games/${game.id}/join`);
  }

  leave(game: Pick<Api.Game, "id">) {
    return this.call("POST", `/games/${game.id}/leave`);
  }

  start(game: Pick<Api.Game, "id">) {
    return this.call("POST", `/games/${game.id}/start`, { fill_with: "easy" });
  }

  /** Hands the seat to autoplay, and waits for the game to end. */
  async autoplay(game: Pick<Api.Game, "id">) {
    await this.call("PATCH", `/games/${game.id}/seat`, { autoplay: "all" });
    return this.call("GET", `/games/${game.id}?wait=30`);
  }

  me() {
    return this.call<Api.Me>("GET", "/me");
  }

  async chips() {
    return (await this.me()).chips;
  }

  setBalance(balance: number) {
    this.server.sql(
      `UPDATE accounts SET balance = ${balance} WHERE user_id = '${this.session.user.id}'`,
    );
  }

  look(game: Pick<Api.Game, "id">) {
    return this.call("GET", `/games/${game.id}`);
  }

  /** Plays the first legal card, or else makes the first legal move, on each of the next turns. */
  async move(game: Api.Game, turns = 1) {
    let now = await this.look(game);
    for (let turn = 0; turn < turns && now.you?.my_turn; turn++) {
      const { moves } = now.you;
      now = await this.call(
        "POST",
        `/games/${game.id}/moves`,
        moves.find(({ card }) => card) ?? moves[0],
      );
    }
    return now;
  }

  /** Plays a game against bots to its end. */
  finish(game: Api.Game) {
    return this.move(game, Number.POSITIVE_INFINITY);
  }

  async ownMoves(game: Pick<Api.Game, "id">) {
    const path = `/games/${game.id}/moves?limit=200`;
    const { items } = await this.call<Api.Page<Api.Move>>("GET", path);
    return items.filter((move) => move.seat === 0);
  }
}

/** Three people play a game to its end, each always choosing their first legal card. */
export async function playOut(players: Player[], settings: Api.NewGame) {
  let game = await players[0].open({ players: 3, ...settings });
  for (const player of players.slice(1)) game = await player.join(game);
  while (game.turn) game = await players[game.turn.seat].move(game);
  return game;
}

const DECK = [..."23456789TJQKA"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

/** The deck dealt in order to three seats, of which seat 0 gets eighteen cards. */
export const IN_ORDER = {
  dealer: 2,
  hands: [0, 1, 2].map((seat) => DECK.filter((_, place) => place % 3 === seat)),
};

/** A suit for each seat. Seat 0 has the diamonds, so it opens, can always play, and wins. */
export const SUIT_EACH = {
  dealer: 3,
  hands: [..."DCHS"].map((suit) => [..."23456789TJQKA"].map((rank) => rank + suit)),
};
