// How long each view takes to show, with a small input and one ten times as large. The network is not
// slowed and the scripts are cached, so that what is timed is what grows. The rows continue the table
// that benches/wide prints.

import { type BrowserContext, test } from "@playwright/test";
import { Player } from "../../tests/browser/support/player.js";
import { Server } from "../../tests/browser/support/server.js";
import { appearance } from "./slow-page.js";
import { type Scene, VIEWS } from "./wide-views.js";

const ROUNDS = Number(process.env.SEVENS_ROUNDS ?? 5);
const WANTED = process.env.SEVENS_FEATURE?.toLowerCase() ?? "";
const GROWTH = 10;

/** The milliseconds, in a new tab, from opening the address until the view shows. */
async function timeToShow(context: BrowserContext, { address, shows }: Scene) {
  const page = await context.newPage();
  await page.goto(address, { waitUntil: "commit" });
  const time =
    (await appearance(page, shows)) - (await page.evaluate(() => performance.timeOrigin));
  await page.close();
  return time;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

const chosen = VIEWS.filter(({ name }) => `${name} browser`.toLowerCase().includes(WANTED));
const servers = chosen.length ? [new Server(), new Server()] : [];
test.beforeAll(() => Promise.all(servers.map((server) => server.start())));
test.afterAll(() => Promise.all(servers.map((server) => server.remove())));

for (const [number, { name, grows, size, build }] of chosen.entries()) {
  test(name, async ({ browser }) => {
    const sizes = [size, size * GROWTH];
    const visits: (() => Promise<number>)[] = [];
    for (const [which, server] of servers.entries()) {
      const player = await Player.user(server, `player${number}`, "Ada");
      const scene = await build(player, sizes[which]);
      const context = await browser.newContext({ baseURL: server.url });
      await context.addInitScript((session) => {
        if (location.protocol === "http:") localStorage["sevens.session"] ??= session;
      }, JSON.stringify(player.session));
      // The first visit fills the cache, so it is not counted.
      await timeToShow(context, scene);
      visits.push(() => timeToShow(context, scene));
    }
    const times: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      // Each goes first in every other round.
      for (const which of [round % 2, 1 - (round % 2)]) times[which].push(await visits[which]());
    }
    for (const context of browser.contexts()) await context.close();
    const [small, large] = times.map(median);
    const input = `${grows} (${sizes.map((each) => each.toLocaleString("en")).join("; ")})`;
    const figures = [
      `${small.toFixed(0)} ms`,
      `${large.toFixed(0)} ms`,
      (large / small).toFixed(1),
    ];
    console.log(`| ${[name, "Browser", input, ...figures].join(" | ")} |`);
  });
}
