// Playing through the page, by the names that a screen reader would speak.

import { expect, type Page } from "@playwright/test";
import { PASSWORD, Player } from "./player.js";
import type { Server } from "./server.js";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });

export const hand = (page: Page) =>
  page.getByRole("group", { name: "Your hand" }).getByRole("button");

/** The moves on offer: the legal cards, or the pass. */
export const choices = (page: Page) =>
  page.getByRole("button", { name: /^(Play \w+ of \w+|Pass)$/, disabled: false });

/** Makes the first move on offer, and waits for the server to take it. */
export async function playTurn(page: Page) {
  const [response] = await Promise.all([
    page.waitForResponse(/\/moves$/),
    choices(page).first().click(),
  ]);
  expect(response.status()).toBe(200);
}

export async function gameOn(page: Page) {
  await expect(page).toHaveURL(/\/games\/[\w-]+$/);
  return { id: page.url().split("/").at(-1) ?? "" };
}

export async function playerOn(page: Page, server: Server) {
  const stored = await page.evaluate(() => localStorage.getItem("sevens.session"));
  return new Player(server, JSON.parse(stored ?? "null"));
}

/** A headless tab is always visible, so this tells the page otherwise. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Time off makes no event, so a table learns of it only by polling, every 10 seconds. */
export const AFTER_POLL = { timeout: 30_000 };

export const dialog = (page: Page) => page.getByRole("dialog");

export const confirm = (page: Page, action: string) =>
  dialog(page).getByRole("button", { name: action, exact: true }).click();

export const main = (page: Page) => page.getByRole("main");

export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

export const panel = (page: Page, title: string) =>
  page.locator("section.panel", { has: page.getByRole("heading", { name: title, exact: true }) });

/** The entry for a game in a list. */
export const listing = (page: Page, title: string) =>
  main(page).getByRole("listitem").filter({ hasText: title }).first();

/** The server carries out the next such request, and the page never hears of it. */
export const loseAnswer = (page: Page, method: string) =>
  page.evaluate((method) => {
    const real = fetch;
    window.fetch = async (url, init) => {
      const response = await real(url, init);
      if (init?.method !== method) return response;
      window.fetch = real;
      throw new TypeError("The answer was lost");
    };
  }, method);

/** Keeps such requests from the server until they are released. */
export async function holdBack(page: Page, url: string, options?: { times: number }) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(url, (route) => released.then(() => route.continue()), options);
  return { release };
}

export async function signInWith(page: Page, username: string, action = "Sign in") {
  // The last view may still be on the screen, with the same fields.
  await button(page, action).waitFor();
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(PASSWORD);
  await main(page).getByRole("button", { name: action, exact: true }).click();
}
