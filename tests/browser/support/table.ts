// Playing through the page, by the names that a screen reader would speak.

import { expect, type Page } from "@playwright/test";
import { Player } from "./player.js";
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
