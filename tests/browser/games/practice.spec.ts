// Practising against bots: their levels, and hints.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { SUIT_EACH } from "../support/player.js";
import { button, choices, hand, playTurn } from "../support/table.js";

const seats = (page: Page) => page.getByRole("list", { name: "Seats" }).getByRole("listitem");
const options = (page: Page) => page.getByRole("table", { name: "Your options" });
const hinted = (page: Page) => page.locator(".hand .hinted");

test("a level is chosen for a new table and for its empty seats", async ({ visit, guest }) => {
  const page = await visit("/new", await guest("North"));
  await page.getByLabel("Of which bots").selectOption("1");
  await page.getByLabel("Bot skill").selectOption("Expert");
  await button(page, "Open the table").click();
  await expect(seats(page).nth(1)).toHaveText(/^Bot \w+expert$/);
  await expect(page.getByLabel("Bot skill")).toHaveValue("expert");

  await page.getByLabel("Bot skill").selectOption("Easy");
  const code = (await page.getByLabel("Invite link").inputValue()).split("/").at(-1);
  await (await guest("East")).call("POST", `/invites/${code}/join`);
  await expect(seats(page).nth(2)).toContainText("East");
  await button(page, "Start with bots").click();
  await expect(hand(page)).toHaveCount(13);
  await expect(seats(page)).toContainText(["You", "expert bot", "East", "easy bot"]);
  await expect(page.locator(".level")).toHaveCount(2);
});

test("a hint marks the best card and scores each, until the game moves on", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  const page = await visit(`/games/${game.id}`, north);
  await expect(choices(page)).toHaveCount(1);
  await expect(button(page, "Hint")).toBeHidden();
  await playTurn(page);

  await button(page, "Hint").press("Enter");
  const hint = await north.call<Api.Hint>("GET", `/games/${game.id}/hint`);
  await expect(hinted(page).first()).toHaveAccessibleDescription(/ in the hint$/);
  await expect(button(page, `Play ${hint.options[0].card?.[0]} of diamonds`)).toHaveClass("hinted");
  await inspect(page, "hint", hand(page), button(page, "Figures"));
  await button(page, "Figures").click();
  await expect(options(page).getByRole("cell")).toHaveText(
    hint.options.flatMap(({ expected_score, standard_error }) => [
      `+${expected_score.toFixed(2)}`,
      standard_error.toFixed(2),
    ]),
  );
  await inspect(page, "hint-figures", options(page));

  // The other card is played from elsewhere, so the hinted one stays in the hand.
  await north.call("POST", `/games/${game.id}/moves`, { card: hint.options[1].card });
  await expect(hand(page)).toHaveCount(11);
  await expect(button(page, "Hint")).toBeVisible();
  await expect(options(page)).toBeHidden();
  await expect(hinted(page)).toHaveCount(0);
});

test("a hint that is slow to come is given up at the next move", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  await north.move(game);
  const page = await visit(`/games/${game.id}`, north);
  await page.route("**/hint", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/hint"), button(page, "Hint").click()]);
  await expect(page.getByText("Thinking…")).toBeVisible();

  await playTurn(page);
  await expect(hand(page)).toHaveCount(11);
  await expect(button(page, "Hint")).toBeVisible();
  expect(await page.getByText("Thinking…").count()).toBe(0);
  await button(page, "Hint").click();
  await button(page, "Figures").click();
  await expect(options(page).getByRole("img", { name: "5 of diamonds" })).toBeVisible();
});

test("there is no hint with another person, even one who has left", async ({ visit, guest }) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await north.open({ bots: 2, deal: SUIT_EACH });
  await east.join(game);
  await north.move(game);
  await east.move(game);
  const page = await visit(`/games/${game.id}`, north);
  await expect(choices(page)).toHaveCount(2);
  await expect(button(page, "Hint")).toBeHidden();

  await east.call("POST", `/games/${game.id}/leave`);
  await expect(seats(page).last()).toContainText("left; a bot plays on");
  await expect(choices(page)).toHaveCount(2);
  await expect(button(page, "Hint")).toBeHidden();
});
