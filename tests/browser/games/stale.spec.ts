// No page goes on saying what is no longer true.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Locator } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { PASSWORD, SUIT_EACH } from "../support/player.js";
import {
  button,
  confirm,
  dialog,
  hand,
  heading,
  listing,
  loseAnswer,
  main,
  signInWith,
} from "../support/table.js";

test("an invitee hears that a private table started or closed without them", async ({
  visit,
  guest,
}) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const open = (name: string, visibility: "private" | "public" = "private") =>
    north.open({ name, visibility, invite: [east.username] });
  const [started, closed, left] = [await open("Started"), await open("Closed"), await open("Left")];
  await east.join(left);

  const page = await visit("/rules", east);
  // With the page's timers stopped, no poll can bring the news.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(Date.now());
  // A redraw waits for a timer of no length, so each try lets a millisecond pass.
  const shows = (part: Locator, words: string) =>
    expect(async () => {
      await page.clock.runFor(1);
      await expect(part).toContainText(words, { timeout: 100 });
    }).toPass();
  await page.goto("/games");
  await shows(listing(page, "Started"), "You are invited");
  await Promise.all([north.start(started), north.leave(closed), east.leave(left)]);
  await shows(listing(page, "Started"), "The game started without you.");
  await shows(listing(page, "Closed"), "The host closed the table.");
  await shows(listing(page, "Left"), "You left the table.");
  await shows(main(page), "You have no game in progress.");
  await page.clock.resume();
  await listing(page, "Started").getByRole("link").click();
  await expect(main(page)).toHaveText(/^StartedThe game started without you./);

  for (const visibility of ["private", "public"] as const) {
    const watched = await open("Watched", visibility);
    await page.goto(`/games/${watched.id}`);
    await expect(heading(page, "Waiting for 3 more players")).toBeVisible();
    await north.start(watched);
    await expect(main(page)).toContainText("The game started without you.");
  }
});

test("a result tells what became of the rematch, and opens a new table in one tap", async ({
  visit,
  guest,
}) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await north.open({ bots: 2, visibility: "private", invite: [east.username] });
  await east.join(game);
  await Promise.all([north.autoplay(game), east.autoplay(game)]);
  const rematch = () => north.call("POST", `/games/${game.id}/rematch`, { reopen: true });

  const page = await visit(`/games/${game.id}`, east);
  await expect(button(page, "Rematch")).toBeVisible();
  const closed = await rematch();
  await expect(button(page, "Join the rematch")).toBeVisible();
  await north.leave(closed);
  await expect(main(page)).toContainText("The rematch was closed before it began.");

  const played = await east.join(await rematch());
  await Promise.all([north.autoplay(played), east.autoplay(played)]);
  await expect(main(page)).toContainText("The rematch has been played.");

  await north.start(await rematch());
  await expect(main(page)).toContainText("The rematch started without you.");
  await button(page, "New table").click();
  await expect(page.getByRole("list", { name: "Seats" })).toContainText("Northinvited");
});

test("a webhook shows its real state", async ({ visit, guest, server }) => {
  const receiver = createServer((_, response) => response.writeHead(410).end());
  await once(receiver.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  const north = await guest("North");
  await north.call("POST", "/me/webhooks", { url: `${url}/own` });
  const made = await north.call<Api.Token>("POST", "/me/tokens", {
    name: "Bot",
    scopes: ["read", "webhooks"],
  });
  await server.call(made.token, "POST", "/me/webhooks", { url: `${url}/bots` });

  const page = await visit("/developer", north);
  const entry = (path: string) => page.locator(".entry").filter({ hasText: url + path });
  await expect(entry("/own")).toContainText("On ·");
  await entry("/own").getByRole("button", { name: "Send a test" }).click();
  await expect(entry("/bots")).toBeVisible();
  await north.call("DELETE", `/me/tokens/${made.id}`);
  await expect(entry("/own")).toContainText("Off,");
  await expect(entry("/bots")).toBeHidden();
  receiver.close();
});

test("a second try finds that the first, whose answer was lost, had worked", async ({
  visit,
  guest,
  server,
}) => {
  const north = await guest("North");
  const username = north.username.replace("guest", "lost");
  const page = await visit("/sign-up?next=/account", north);
  await loseAnswer(page, "POST");
  await signInWith(page, username, "Sign up");
  await expect(main(page)).toContainText("that may not have been done");
  await button(page, "Sign up").click();
  await button(page, "Go on").click();
  await expect(heading(page, "Password")).toBeVisible();

  await loseAnswer(page, "PUT");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("another password");
  await button(page, "Change password").click();
  await expect(main(page)).toContainText("that may not have been done");
  await button(page, "Change password").click();
  await expect(page.getByText("Password changed.")).toBeVisible();
  await server.call(null, "POST", "/sessions", { username, password: "another password" });

  const newcomer = await visit("/sign-up");
  await loseAnswer(newcomer, "POST");
  await signInWith(newcomer, `${username}2`, "Sign up");
  await expect(main(newcomer)).toContainText("that may not have been done");
  await button(newcomer, "Sign up").click();
  await expect(newcomer.getByRole("link", { name: "Account" })).toBeVisible();
});

test("a move made offline outlasts its page, or is said not to have been made", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  const page = await visit(`/games/${game.id}`, north);
  page.on("dialog", (question) => question.accept());
  const playOffline = async (card: string) => {
    await page.route("**/moves", (route) => route.abort());
    await button(page, `Play ${card}`).click();
    await expect(page.getByText("Your move has not been sent yet.")).toBeVisible();
  };

  await playOffline("7 of diamonds");
  await page.getByRole("link", { name: "Lobby" }).click();
  await page.unroute("**/moves");
  await expect.poll(() => north.ownMoves(game)).toHaveLength(1);

  await page.goBack();
  await playOffline("8 of diamonds");
  await page.goto("/healthz");
  await page.unroute("**/moves");
  await page.goto(`/games/${game.id}`);
  await expect(hand(page)).toHaveCount(11);

  await playOffline("9 of diamonds");
  await page.getByRole("link", { name: "Lobby" }).click();
  await north.move(game);
  await page.unroute("**/moves");
  await expect(
    page.getByText("Your move was not made, because the game had moved on."),
  ).toBeVisible();
  expect((await north.ownMoves(game)).map(({ card }) => card)).toEqual(["7D", "8D", "6D"]);
});

test("signing out offline forgets the session at once, and ends it later", async ({
  visit,
  user,
}) => {
  const north = await user("North");
  const page = await visit("/", north);
  const hasFetched = () =>
    performance.getEntries().some(({ name }) => name.endsWith("farewell.js"));
  await expect.poll(() => page.evaluate(hasFetched)).toBe(true);
  await page.route("**/v1/**", (route) => route.abort());
  await page.getByRole("link", { name: "Account" }).click();
  await button(page, "Sign out").click();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  expect(await page.evaluate(() => localStorage["sevens.session"])).toBe("null");

  await page.unrouteAll();
  await expect(() => expect(north.chips()).rejects.toThrow("unauthenticated")).toPass();
});

test("a guest who signs out offline leaves their games at the next visit", async ({
  visit,
  guest,
}) => {
  const [host, north] = [await guest("Host"), await guest("North")];
  const game = await north.join(await host.open({ bots: 2 }));
  const page = await visit("/account", north);
  await page.route("**/v1/sessions/**", (route) => route.abort());
  await button(page, "Sign out").click();
  await confirm(page, "Sign out");
  await expect(page).toHaveURL("/");
  await page.goto("/healthz");
  await page.unrouteAll();
  expect((await host.look(game)).seats[3].left).toBe(false);

  await page.goto("/");
  await expect.poll(async () => (await host.look(game)).seats[3].left).toBe(true);
});

test("a question about one account is withdrawn when another tab signs in to another", async ({
  visit,
  guest,
  user,
}) => {
  const [page, other] = [await visit("/account", await guest("North")), await user("East")];
  await button(page, "Delete account").click();
  await expect(dialog(page)).toBeVisible();
  const tab = await page.context().newPage();
  await tab.goto("/healthz");
  await tab.evaluate(
    (session) => localStorage.setItem("sevens.session", session),
    JSON.stringify(other.session),
  );

  await expect(main(page)).toContainText(other.username);
  await expect(dialog(page)).toBeHidden();
});
