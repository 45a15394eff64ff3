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

export const SUNDAYS: Api.Schedule = {
  days: ["sun"],
  time: "19:00",
  time_zone: "Asia/Tokyo",
  every_weeks: 1,
};

/** A reader whose clocks and dates are those of `SUNDAYS`. */
export const IN_TOKYO = { timezoneId: "Asia/Tokyo", locale: "en-GB" };

/** A private league on `SUNDAYS`. Its first game is over a day away, so none begins by itself in a test. */
export const openLeague = (
  organiser: Player,
  entrants: Player[],
  settings?: Partial<Api.NewTournament>,
) =>
  Cup.open(organiser, entrants, {
    name: "Family",
    visibility: "private",
    advance: "auto",
    schedule: SUNDAYS,
    starts_at: new Date(Date.now() + 86_400_000).toISOString(),
    stages: 12,
    table_size: 8,
    fill_tables: false,
    ...settings,
  });

/** Plays a season's one game, and opens the next season. */
export async function nextSeason(league: Cup, players: Player[]) {
  await league.advance();
  await league.playStage(...players);
  await expect.poll(async () => (await league.read()).status).toBe("finished");
  const { organiser, path } = league;
  return new Cup(organiser, await organiser.call("POST", `${path}/next-season`));
}
