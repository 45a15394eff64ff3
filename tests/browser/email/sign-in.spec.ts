// Signing in by a mailed link.

import type { Page } from "@playwright/test";
import { inspect } from "../support/inspect.js";
import { expect, newAddress, newTab, test } from "../support/mail.js";
import { button, confirm, dialog, hand, heading, link, main, playerOn } from "../support/table.js";
import { Cup } from "../support/tournament.js";

async function askForLink(page: Page, address: string) {
  await page.getByLabel("Your email address").fill(address);
  await button(page, "Email me a link").click();
  await expect(main(page)).toContainText(`If ${address} has been confirmed`);
}

async function choosePassword(page: Page, password: string) {
  await page.getByLabel("New password").fill(password);
  await button(page, "Save it and sign in").click();
}

test("a forgotten password is replaced by a link, and no answer gives an address away", async ({
  visit,
  user,
  mail,
  server,
  withAddress,
}) => {
  const north = await user("North");
  const [address, unknown] = [await withAddress(north), newAddress()];
  const page = await visit("/sign-in");
  await expect(link(page, "Email me a link")).toBeVisible();
  await inspect(page, "sign-in-with-email", link(page, "Email me a link"));
  await link(page, "Forgot your password?").click();
  await askForLink(page, unknown);
  const answer = await main(page).innerText();
  await askForLink(page, address);
  expect(await main(page).innerText()).toBe(answer.replace(unknown, address));

  const tab = await newTab(page, await mail.signInLink(address));
  await tab.getByText("Choose a new password").click();
  await expect(tab).toHaveURL("/sign-in-link");
  await inspect(tab, "sign-in-link", button(tab, "Sign in"));
  await choosePassword(tab, "short");
  await expect(tab.getByLabel("New password")).toHaveAccessibleErrorMessage(/^Use 8 to 256/);
  await choosePassword(tab, "another password");
  await expect(heading(tab, "My games")).toBeVisible();
  await expect(tab.getByText("Your password is changed")).toBeVisible();
  const credentials = { username: north.username, password: "another password" };
  await server.call(null, "POST", "/sessions", credentials);
});

test("a guest's link outlasts a scanner, a refused password and a change of mind", async ({
  visit,
  guest,
  server,
  withAddress,
  mailedLink,
}) => {
  const [north, east] = [await guest("North"), await guest("East")];
  await east.open({ bots: 3 });
  const mailed = await mailedLink(await withAddress(north));
  const scanner = await visit(mailed);
  await scanner.getByText("Choose a new password").click();
  await choosePassword(scanner, "a guest has none");
  await expect(main(scanner)).toContainText("This link is for a guest");

  const page = await visit(mailed, east);
  await button(page, "Sign in").click();
  await expect(dialog(page)).toContainText(/the guest East.*you will lose your history/);
  await confirm(page, "Cancel");
  await button(page, "Sign in").click();
  await confirm(page, "Sign in anyway");
  await expect(heading(page, "My games")).toBeVisible();
  expect((await playerOn(page, server)).username).toBe(north.username);
});

test("a guest who follows their own link is not warned, and loses nothing", async ({
  visit,
  guest,
  withAddress,
  mailedLink,
  server,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3 });
  const page = await visit(await mailedLink(await withAddress(north)), north);
  await button(page, "Sign in").click();
  await expect(heading(page, "My games")).toBeVisible();
  await expect.poll(() => page.evaluate(() => localStorage["sevens.leaving"])).toBe("[]");
  expect((await (await playerOn(page, server)).look(game)).status).toBe("active");
});

test("an expired link offers another, which still returns to a public game", async ({
  visit,
  guest,
  mail,
  setClock,
  withAddress,
}) => {
  const north = await guest("North");
  const address = await withAddress(north);
  const game = await north.open({ bots: 3, visibility: "public" });
  const page = await visit(`/games/${game.id}`);
  await expect(link(page, "Email me a link")).toBeVisible();
  await inspect(page, "email-landing-public", link(page, "Email me a link"));
  await link(page, "Email me a link").click();
  await askForLink(page, address);
  const late = await newTab(page, await mail.signInLink(address));
  setClock(new Date(Date.now() + 16 * 60_000).toISOString());
  await button(late, "Sign in").click();
  await expect(heading(late, "This link no longer works")).toBeVisible();
  await inspect(late, "sign-in-link-expired");
  await askForLink(late, address);

  const tab = await newTab(page, await mail.signInLink(address));
  await button(tab, "Sign in").click();
  await expect(hand(tab).first()).toBeVisible();
});

for (const visibility of ["private", "public"] as const) {
  test(`a link returns to a ${visibility} tournament`, async ({
    visit,
    guest,
    mail,
    withAddress,
  }) => {
    const east = await guest("East");
    const address = await withAddress(east);
    const cup = await Cup.open(await guest("North"), [east], { visibility });
    const page = await visit(cup.path);
    await link(page, "Email me a link").click();
    await askForLink(page, address);
    const tab = await newTab(page, await mail.signInLink(address));
    await button(tab, "Sign in").click();
    await expect(tab).toHaveURL(cup.path);
    await expect(heading(tab, "Cup")).toBeVisible();
  });
}

test("someone whose session has ended is offered a link at their game", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3 });
  await north.call("DELETE", "/sessions/current");
  const page = await visit(`/games/${game.id}`, north);
  await expect(link(page, "Email me a link")).toBeVisible();
  await link(page, "Lobby").click();
  await expect(link(page, "Email me a link")).toBeHidden();
});
