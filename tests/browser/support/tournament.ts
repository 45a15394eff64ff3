// Setting a tournament's scene without a browser.

import { expect } from "@playwright/test";
import type { Player } from "./player.js";

export class Cup {
  constructor(
    readonly organiser: Player,
    readonly opened: Api.Tournament,
  ) {}

  /** Its games have one round, and its organiser starts each stage. */
  static async open(organiser: Player, entrants: Player[], settings?: Partial<Api.NewTournament>) {
    const body = { name: "Cup", rounds: 1, advance: "manual", ...settings };
    const cup = new Cup(organiser, await organiser.call("POST", "/tournaments", body));
    for (const entrant of entrants) await cup.enter(entrant);
    return cup;
  }

  get path() {
    return `/tournaments/${this.opened.id}`;
  }

  get link() {
    return `/enter/${this.opened.invite_code}`;
  }

  enter(player: Player, autoplay = "off") {
    return player.call("POST", `/tournament-invites/${this.opened.invite_code}/join`, { autoplay });
  }

  read(player = this.organiser) {
    return player.call<Api.Tournament>("GET", this.path);
  }

  advance() {
    return this.organiser.call("POST", `${this.path}/advance`);
  }

  end() {
    return this.organiser.call("POST", `${this.path}/end`);
  }

  remove(player: Player) {
    return this.organiser.call("DELETE", `${this.path}/players/${player.username}`);
  }

  async tableOf(player: Player) {
    return player.look({ id: (await this.read(player)).you?.game_id ?? "" });
  }

  /** Hands these players' seats to autoplay, and waits for the stage to end. */
  async playStage(...players: Player[]) {
    for (const player of players) {
      const { id } = await this.tableOf(player);
      await player.call("PATCH", `/games/${id}/seat`, { autoplay: "all" });
    }
    await expect.poll(async () => (await this.read()).games_in_play).toBe(0);
  }
}
