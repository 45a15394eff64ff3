// What strangers see of someone, unless they choose otherwise.

import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { SUIT_EACH } from "../support/player.js";
import { AFTER_POLL, button, gameOn, main, playerOn } from "../support/table.js";
import { Cup } from "../support/tournament.js";

test("a game against bots is private, as the front page says", async ({ visit, server }) => {
  const page = await visit("/");
  await expect(main(page)).toContainText("One private, unrated round against three bots.");
  await button(page, "Play against bots").click();
  const game = await gameOn(page);
  expect((await (await playerOn(page, server)).look(game)).visibility).toBe("private");
  const stranger = await visit(`/games/${game.id}`);
  await expect(main(stranger)).toContainText("it is private and you are not in it");
});

test("a new table is private and unrated until its host chooses otherwise", async ({
  visit,
  user,
}) => {
  const [ada, bob, cy] = [await user("Ada"), await user("Bob"), await user("Cy")];
  const page = await visit("/new", ada);
  const choice = page.getByLabel("Who can join and watch");
  const openFor = async () => {
    await page.getByLabel("Players", { exact: true }).selectOption("3");
    await page.getByLabel("Invite by username").fill(`${bob.username}, ${cy.username}`);
    await button(page, "Open the table").click();
    return ada.look(await gameOn(page));
  };
  await page.getByText("More settings").click();
  await expect(choice).toHaveAccessibleDescription("The table is private, and so not rated.");
  expect(await openFor()).toMatchObject({ visibility: "private", unrated_reason: "private" });
  await expect(main(page)).toContainText("Not rated, because it is private.");

  await page.goto("/new");
  await page.getByText("More settings").click();
  await choice.selectOption("Anyone");
  await expect(choice).toHaveAccessibleDescription(/listed in the lobby/);
  expect(await openFor()).toMatchObject({ visibility: "public", rated: true });
});

test("a private game counts only in the stats that its player sees", async ({ visit, guest }) => {
  const north = await guest("North");
  await north.finish(await north.open({ bots: 3, deal: SUIT_EACH }));
  const path = `/players/${north.username}`;
  const [own, other] = [await visit(path, north), await visit(path, await guest("East"))];
  await expect(own.locator(".figures")).toContainText("All games1Wins1");
  await expect(main(own)).toContainText("Your totals count all your finished games.");
  await inspect(own, "own-stats");
  await expect(other.locator(".figures")).toContainText("Public games0Wins0");
  await expect(main(other)).toContainText("The totals count finished public games only.");
});

test("a spectator is not told of someone's time off, nor of when it ends", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH, visibility: "public" });
  const page = await visit(`/games/${game.id}`);
  await expect(page.locator(".turn-bar")).toContainText(/North to play.*3 days left/);
  const away_until = new Date(Date.parse(game.created_at) + 5 * 86_400_000).toISOString();
  await north.call("PATCH", "/me", { away_until });
  await expect(page.getByRole("timer")).toHaveCount(0, AFTER_POLL);
  await expect(page.locator(".turn-bar")).toContainText("North to play");
  await expect(main(page)).not.toContainText("away until");
  await page.getByRole("list", { name: "Seats" }).getByRole("link").click();
  await expect(main(page)).toContainText("a guest since");
  await expect(main(page)).not.toContainText("away until");
});

test("signing out forgets private tables and tournaments", async ({ visit, user }) => {
  const [olga, ada] = [await user("Olga"), await user("Ada")];
  const cup = await Cup.open(olga, [ada], { name: "Secret cup", visibility: "private" });
  const game = await ada.open({ name: "Secret game", bots: 3 });
  await ada.open({ name: "Secret table" });
  const page = await visit(cup.path, ada);
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  for (const name of ["cup", "game", "table"])
    await expect.poll(stored).toContain(`Secret ${name}`);
  await ada.finish(game);
  await page.goto(`/games/${game.id}`);
  await button(page, "Rematch").waitFor();

  await page.getByRole("link", { name: "Account" }).click();
  await button(page, "Sign out").click();
  await button(page, "Play against bots").waitFor();
  expect(await stored()).not.toMatch(new RegExp(`Secret|${cup.opened.invite_code}`));
});
