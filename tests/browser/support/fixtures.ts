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

export const PHONE = { width: 375, height: 667 };
export const DESKTOP = { width: 1280, height: 800 };

interface Fixtures {
  guest: (name: string) => Promise<Player>;
  /** Opens a path in a browser of its own: a still phone, unless the options say otherwise. */
  visit: (path: string, as?: Player | null, options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies.
    async ({}, use) => {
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
        if (!request.url().startsWith(`${server.url}/`)) complaints.push(`Asked ${request.url()}`);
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
