// What every test is given: a server, guests, and browsers that fail the test if they complain.

import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { Player } from "./player.js";
import { Server } from "./server.js";

export const SMALL_PHONE = { width: 320, height: 568 };
export const PHONE = { width: 390, height: 720 };
export const SIDEWAYS = { width: 844, height: 390 };
export const DESKTOP = { width: 1280, height: 800 };

let users = 0;

interface Fixtures {
  guest: (name: string) => Promise<Player>;
  /** A registered user, whose username is their name and then some digits. */
  user: (name: string) => Promise<Player>;
  /** Moves the server's clock until the end of the test. */
  setClock: (time?: string | null) => void;
  /** Lets the turn in progress run out. */
  missTurn: (player: Player, game: Api.Game) => Promise<void>;
  /** Opens a path in a browser of its own: a still phone, unless the options say otherwise. */
  visit: (path: string, as?: Player | null, options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures, { server: Server; ownServer: string }>({
  // Files share a server. A file that sets this option to a name of its own gets a new server,
  // because Playwright starts a new worker for each value of a worker's option.
  ownServer: ["", { scope: "worker", option: true }],
  server: [
    async ({ ownServer: _name }, use) => {
      const server = new Server();
      try {
        await server.start();
        await use(server);
      } finally {
        await server.remove();
      }
    },
    { scope: "worker" },
  ],

  guest: ({ server }, use) => use((name) => Player.guest(server, name)),

  user: ({ server }, use) =>
    use((name) => Player.user(server, `${name.toLowerCase()}${++users}`, name)),

  setClock: async ({ server }, use) => {
    await use((time) => server.setClock(time ?? "no time was given"));
    server.setClock(new Date().toISOString());
  },

  missTurn: ({ setClock }, use) =>
    use(async (player, game) => {
      const { turn, version } = await player.look(game);
      setClock(turn?.deadline);
      await player.call("GET", `/games/${game.id}/events?after=${version}&wait=30`);
    }),

  visit: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const complaints: string[] = [];
    await use(async (path, player, options) => {
      const context = await browser.newContext({
        baseURL: server.url,
        viewport: PHONE,
        reducedMotion: "reduce",
        ...options,
      });
      contexts.push(context);
      if (player)
        await context.addInitScript((session) => {
          if (location.protocol === "http:") localStorage["sevens.session"] ??= session;
        }, JSON.stringify(player.session));
      context.on("weberror", (error) => complaints.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (/Content.Security.Policy|Trusted/i.test(message.text()))
          complaints.push(message.text());
      });
      context.on("request", (request) => {
        const isOwn = request.url().startsWith(`${options?.baseURL ?? server.url}/`);
        if (!isOwn) complaints.push(`Asked ${request.url()}`);
      });
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(complaints).toEqual([]);
  },
});

export { expect };
