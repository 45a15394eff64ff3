// How long the table takes to open on slow 4G, in this build and in the one that SEVENS_AGAINST names.

import { type Browser, type BrowserContext, test } from "@playwright/test";
import { Player } from "../../tests/browser/support/player.js";
import { Server } from "../../tests/browser/support/server.js";
import { type Cost, costOf } from "./slow-page.js";

const ROUNDS = Number(process.env.SEVENS_ROUNDS ?? 5);
const HAND = ".hand button";

/** Stands for a day away, by which time the stored access token has run out. */
async function expireToken(context: BrowserContext) {
  const page = await context.newPage();
  await page.goto("/healthz");
  await page.evaluate(() => {
    const session = JSON.parse(localStorage["sevens.session"]);
    const [header, , signature] = session.access_token.split(".");
    session.access_token = [header, btoa('{"exp":1}'), signature].join(".");
    localStorage["sevens.session"] = JSON.stringify(session);
  });
  await page.close();
}

/** Makes the player's move if it is their turn. The other build may be 0.2.0, which lacks `you.moves`. */
async function move(player: Player, { id }: Api.Game) {
  const { you } = await player.call("GET", `/games/${id}`);
  const [card] = you?.legal ?? [];
  if (you?.my_turn)
    await player.call("POST", `/games/${id}/moves`, card ? { card } : { pass: true });
}

/** A game between the browser's user and someone else, in which it is the former's turn. */
async function awaitingTurn(context: BrowserContext, server: Server) {
  const [{ localStorage }] = (await context.storageState()).origins;
  const stored = localStorage.find(({ name }) => name === "sevens.session");
  const [player, friend] = [
    new Player(server, JSON.parse(stored?.value ?? "")),
    new Player(server, await server.call(null, "POST", "/guests", { display_name: "Friend" })),
  ];
  const game = await player.open({ bots: 2, visibility: "public" });
  await friend.join(game);
  const playOn = async () => {
    await move(player, game);
    await move(friend, game);
  };
  await playOn();
  return { address: `/games/${game.id}`, playOn };
}

async function visits(browser: Browser, server: Server) {
  const viewport = { width: 390, height: 720 };
  const context = await browser.newContext({ baseURL: server.url, viewport });
  const playBots = () =>
    costOf(context, "/", HAND, (page) => page.getByText("Play against bots").click());
  const costs: Record<string, Cost> = {};
  costs["a first visit"] = await playBots();
  costs["a repeat visit"] = await playBots();

  const { address, playOn } = await awaitingTurn(context, server);
  await costOf(context, address, HAND);
  await playOn();
  costs["a game's link"] = await costOf(context, address, HAND);
  await playOn();
  await expireToken(context);
  costs["a game's link, a day later"] = await costOf(context, address, HAND);

  await costOf(context, "/docs/", ".opblock");
  costs["/docs again"] = await costOf(context, "/docs/", ".opblock");
  await context.close();
  return costs;
}

function summary(values: number[], digits: number) {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(digits));
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}

function report(name: string, own: Cost[], other: Cost[]) {
  const row = (costs: Cost[]) => {
    const of = (field: keyof Cost) => costs.map((cost) => cost[field]);
    const [seconds, requests] = [summary(of("seconds"), 2), summary(of("requests"), 0)];
    return { seconds, requests, kilobytes: summary(of("kilobytes"), 0) };
  };
  const ratios = own.map(({ seconds }, round) => seconds / other[round].seconds);
  console.log(`\n${name}: this build takes ${summary(ratios, 2)} of the other's time`);
  console.table({ "this build": row(own), "the other": row(other) });
}

test("opening the table", async ({ browser }) => {
  const against = process.env.SEVENS_AGAINST;
  if (!against) throw new Error("Set SEVENS_AGAINST to another build of sevens.");
  const servers = [new Server(), new Server({}, against)];
  const rounds: Record<string, Cost>[][] = [[], []];
  try {
    for (const server of servers) await server.start();
    for (let round = 0; round < ROUNDS; round++) {
      // Each goes first in every other round.
      for (const build of [round % 2, 1 - (round % 2)]) {
        rounds[build].push(await visits(browser, servers[build]));
      }
    }
  } finally {
    for (const server of servers) await server.remove();
  }
  for (const name of Object.keys(rounds[0][0])) {
    const [own, other] = rounds.map((costs) => costs.map((round) => round[name]));
    report(name, own, other);
  }
});
