// The views that wide.bench.ts times, and how to build each one's input.

import { expect } from "@playwright/test";
import { Player } from "../../tests/browser/support/player.js";
import { Cup } from "../../tests/browser/support/tournament.js";

export interface Scene {
  address: string;
  /** A selector that matches once the view shows the input. */
  shows: string;
}

interface View {
  name: string;
  grows: string;
  /** Of the small input. */
  size: number;
  build: (player: Player, size: number) => Promise<Scene>;
}

async function openGames(player: Player, games: number) {
  for (let game = 0; game < games; game++) await player.open({ bots: 3, stake: 0 });
}

async function finishedGame(player: Player, settings: Api.NewGame) {
  const game = await player.open({ bots: 3, bot_level: "easy", autoplay: "all", ...settings });
  await expect.poll(async () => (await player.look(game)).status).toBe("finished");
  return `/games/${game.id}`;
}

async function history(player: Player, games: number) {
  for (let game = 0; game < games; game++) {
    await finishedGame(player, { stake: 1, visibility: "public" });
  }
}

export const VIEWS: View[] = [
  {
    name: "The home page, until it offers games",
    grows: "The player's open games",
    size: 9,
    async build(player, games) {
      await openGames(player, games);
      return { address: "/", shows: ".game-list > li:nth-child(3)" };
    },
  },
  {
    name: "My games, until the last is listed",
    grows: "The player's open games",
    size: 9,
    async build(player, games) {
      await openGames(player, games);
      return { address: "/games", shows: `.game-list > li:nth-child(${games})` };
    },
  },
  {
    name: "A finished game's table",
    grows: "The game's rounds",
    size: 2,
    async build(player, rounds) {
      return { address: await finishedGame(player, { rounds, stake: 0 }), shows: ".verdict" };
    },
  },
  {
    name: "A game's replay",
    grows: "The game's rounds",
    size: 2,
    async build(player, rounds) {
      const game = await finishedGame(player, { rounds, stake: 0 });
      return { address: `${game}/replay`, shows: ".open-hands" };
    },
  },
  {
    name: "A player's page",
    grows: "The player's finished games",
    size: 50,
    async build(player, games) {
      await history(player, games);
      return { address: `/players/${player.username}`, shows: ".game-list > li" };
    },
  },
  {
    name: "The ledger's page",
    grows: "The player's finished games",
    size: 50,
    async build(player, games) {
      await history(player, games);
      return { address: "/ledger", shows: "main :is(.gain, .loss)" };
    },
  },
  {
    name: "A tournament's page, for its organiser in mid-stage",
    grows: "Entrants",
    size: 100,
    async build(organiser, entrants) {
      const cup = await Cup.open(organiser, [], { max_players: 1000 });
      for (let entrant = 0; entrant < entrants; entrant++) {
        await cup.enter(await Player.guest(organiser.server, `Entrant ${entrant}`));
      }
      await cup.advance();
      return { address: cup.path, shows: ".ranking .ranked" };
    },
  },
];
