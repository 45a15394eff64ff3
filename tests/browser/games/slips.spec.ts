// No slip of a finger costs a game, chips or a secret.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { SUIT_EACH } from "../support/player.js";
import {
  button,
  choices,
  confirm,
  dialog,
  gameOn,
  hand,
  heading,
  holdBack,
  signInWith,
} from "../support/table.js";

/** A warning has only what the page knew when it opened, so it is opened until it has these words. */
const expectWarning = (page: Page, words: string) =>
  expect(async () => {
    if (await dialog(page).isVisible()) await confirm(page, "Cancel");
    await button(page, "Sign out").click();
    expect(await dialog(page).textContent()).toContain(words);
  }).toPass();

test("the Autoplay menu cannot play a game away, and a card that fits is not queued unasked", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  await north.move(game);
  const page = await visit(`/games/${game.id}`, north);
  const first = await holdBack(page, "**/seat", { times: 1 });
  let answers = 0;
  page.on("response", (response) => response.url().endsWith("/seat") && answers++);
  for (let press = 0; press < 4; press++) await page.getByLabel("Autoplay").press("ArrowDown");
  first.release();
  await expect.poll(() => answers).toBe(2);
  expect((await north.look(game)).you?.autoplay).toBe("forced");
  await button(page, "Autoplay every turn").press("Enter");
  await expect(dialog(page)).toContainText("play the game to its end at once");
  await inspect(page, "dialog");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toBeHidden();

  await button(page, "Queue").click();
  await button(page, "Queue 8 of diamonds").click();
  await expect(dialog(page)).toContainText("cannot wait in the queue");
  expect(await north.ownMoves(game)).toHaveLength(1);
  await confirm(page, "Play it now");
  await expect(button(page, "Play 9 of diamonds")).toBeEnabled();

  await button(page, "Queue").click();
  await north.move(game);
  await expect(button(page, "Play 5 of diamonds")).toBeEnabled();
});

test("a held Enter takes one turn, and no Enter takes a result away", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  await north.move(game, 11);
  const page = await visit(`/games/${game.id}`, north);
  await choices(page).first().focus();
  await page.keyboard.down("Enter");
  await expect(hand(page)).toHaveCount(1);
  await expect(choices(page)).toBeFocused();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await north.ownMoves(game)).toHaveLength(12);

  await page.keyboard.press("Enter");
  await expect(heading(page, "You win the game")).toBeFocused();
  await page.keyboard.press("Enter");
  // The second half of a double click on the last card.
  await button(page, "Rematch").evaluate((it) =>
    it.dispatchEvent(new MouseEvent("click", { detail: 2, bubbles: true })),
  );
  expect(await button(page, "Rematch").getAttribute("aria-busy")).toBeNull();
  expect((await north.look(game)).rematch_id).toBeNull();
});

test("a held Enter passes only once", async ({ visit, guest }) => {
  const north = await guest("North");
  // Seat 0 has only aces, kings, queens and a two, so it passes for several turns.
  const all = SUIT_EACH.hands.flat();
  const far = [...all.filter((card) => "AKQ".includes(card[0])), "2C"];
  const rest = all.filter((card) => !far.includes(card));
  const hands = [far, ...[0, 1, 2].map((seat) => rest.filter((_, place) => place % 3 === seat))];
  const game = await north.open({ bots: 3, deal: { dealer: 3, hands } });
  const page = await visit(`/games/${game.id}`, north);
  await expect(button(page, "Pass")).toBeEnabled();
  await button(page, "Pass").focus();
  await Promise.all([page.waitForResponse(/\/moves$/), page.keyboard.down("Enter")]);
  await expect(page.getByRole("log")).toContainText("You passed");
  await expect(choices(page).first()).toBeFocused();
  await page.keyboard.down("Enter");
  await expect(page.getByText("Playing your turn…")).toBeHidden();
  expect(await north.ownMoves(game)).toHaveLength(1);
});

test("closing a table just as it starts asks again", async ({ visit, guest }) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await north.open({ bots: 2 });
  const page = await visit(`/games/${game.id}`, north);
  await button(page, "Close the table").click();
  await east.join(game);
  await confirm(page, "Close the table");
  await expect(dialog(page)).toContainText("The game has just started.");
  await confirm(page, "Cancel");
  await expect(hand(page)).toHaveCount(13);
  expect((await north.look(game)).seats[0].left).toBe(false);
});

test("a guest who signs out or in is warned, and leaves their games unless they have a token", async ({
  visit,
  guest,
  user,
}) => {
  const host = await user("Host");
  const seated = async () => {
    const [player, game] = [await guest("North"), await host.open({ bots: 2 })];
    await player.join(game);
    return { player, hasLeft: async () => (await host.look(game)).seats[3].left };
  };

  const out = await seated();
  const page = await visit("/account", out.player);
  await expectWarning(page, "You will leave 1 unfinished game.");
  await confirm(page, "Sign out");
  await expect.poll(out.hasLeft).toBe(true);

  const moving = await seated();
  const second = await visit("/leaderboard", moving.player);
  await second.getByRole("link", { name: "Account" }).click();
  await second.getByRole("link", { name: "Sign in to an account" }).click();
  await signInWith(second, host.username);
  await expect(dialog(second)).toContainText("10,000 chips");
  await confirm(second, "Sign in anyway");
  await expect.poll(moving.hasLeft).toBe(true);
  await expect(second).toHaveURL("/leaderboard");

  const scripted = await seated();
  await scripted.player.call("POST", "/me/tokens", { name: "Bot", scopes: ["read", "play"] });
  const third = await visit("/rules", scripted.player);
  const tokens = await holdBack(third, "**/v1/me/tokens*");
  await third.goto("/account");
  await expectWarning(third, "None of this happens if a personal token");
  tokens.release();
  await expectWarning(third, "only your personal token");
  await confirm(third, "Sign out");
  await expect(() => expect(scripted.player.chips()).rejects.toThrow("unauthenticated")).toPass();
  expect(await scripted.hasLeft()).toBe(false);
});

test("a second quick match leads back to the first, which outlasts its host", async ({
  visit,
  guest,
}) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const ask = async (page: Page) => {
    await page.getByLabel("Players").selectOption("6");
    await button(page, "Quick match").click();
    await expect(heading(page, /^Waiting for/)).toBeVisible();
    return (await gameOn(page)).id;
  };
  const first = await visit("/lobby", north);
  const id = await ask(first);
  await first.goBack();
  await first.getByRole("link", { name: "Back to your table" }).click();
  await expect(first).toHaveURL(`/games/${id}`);
  expect((await north.chips()).held).toBe(52);

  const second = await visit("/lobby", east);
  expect(await ask(second)).toBe(id);
  await button(first, "Leave the table").click();
  await button(second, "Start with bots").click();
  await expect(hand(second).first()).toBeVisible();
  expect((await north.chips()).held).toBe(0);
});

test("what would be lost is said first", async ({ visit, user }) => {
  const [north, east] = [await user("North"), await user("East")];
  await north.call("POST", "/me/tokens", { name: "Old" });
  const game = await north.open({ invite: [east.username] });

  const page = await visit("/developer", north);
  await page.getByLabel("Token name").fill("New");
  await button(page, "Create token").click();
  await expect(button(page, "Revoke New")).toBeVisible();
  await button(page, "Revoke Old").click();
  await confirm(page, "Revoke");
  await expect(button(page, "Revoke Old")).toBeHidden();
  await expect(page.getByLabel("Your token")).toHaveValue(/^sevens_/);

  await page.getByLabel("Address").fill("http://127.0.0.1/unused");
  const notices = page.getByRole("group", { name: "Notices" });
  for (const box of await notices.getByRole("checkbox").all()) await box.uncheck();
  await button(page, "Add webhook").click();
  await expect(notices).toContainText("Choose at least one notice to send.");

  await page.goto(`/games/${game.id}`);
  await button(page, "Start with bots").click();
  await expect(dialog(page)).toContainText("start without East");
  await confirm(page, "Cancel");

  await page.goto("/sign-up");
  await signInWith(page, `${north.username}b`, "Sign up");
  await expect(dialog(page)).toContainText(`This signs ${north.username} out here.`);
  await confirm(page, "Cancel");

  await page.getByRole("link", { name: "Account" }).click();
  await button(page, "Delete account").click();
  await expect(dialog(page)).toContainText(/10,000 chips.*You will leave 1 unfinished game/);
  expect((await east.look(game)).status).toBe("waiting");
  await confirm(page, "Delete account");
  await expect(button(page, "Play against bots")).toBeVisible();
  expect((await east.look(game)).status).toBe("cancelled");
});
