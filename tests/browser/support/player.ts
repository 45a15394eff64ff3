// An account, and what it can do without a browser.

import type { Server } from "./server.js";

export class Player {
  constructor(
    readonly server: Server,
    readonly session: Api.Session,
  ) {}

  static async guest(server: Server, display_name: string) {
    return new Player(server, await server.call(null, "POST", "/guests", { display_name }));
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

  look(game: Pick<Api.Game, "id">) {
    return this.call("GET", `/games/${game.id}`);
  }

  /** Plays the first legal card, or passes, on each of the next turns. */
  async move(game: Api.Game, turns = 1) {
    let now = await this.look(game);
    for (let turn = 0; turn < turns && now.you?.my_turn; turn++) {
      const card = now.you.legal[0];
      now = await this.call("POST", `/games/${game.id}/moves`, card ? { card } : { pass: true });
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

/** A suit for each seat. Seat 0 has the diamonds, so it opens, can always play, and wins. */
export const SUIT_EACH = {
  dealer: 3,
  hands: [..."DCHS"].map((suit) => [..."23456789TJQKA"].map((rank) => rank + suit)),
};
