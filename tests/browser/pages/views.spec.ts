// The views, each inspected as it first appears.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { IN_ORDER } from "../support/player.js";
import { button, choices, hand, heading } from "../support/table.js";

async function inspectAll(page: Page, views: [view: string, path: string, title: string][]) {
  for (const [view, path, title] of views) {
    // Staying on the page keeps axe, which takes longer to load than to run.
    await page.evaluate((path) => {
      history.pushState(null, "", path);
      dispatchEvent(new PopStateEvent("popstate"));
    }, path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await inspect(page, view);
  }
}

test("a newcomer's views are accessible and fit", async ({ visit, guest }) => {
  const game = await (await guest("North")).open({ name: "Sunday night", bots: 1 });
  await inspectAll(await visit("/"), [
    ["home", "/", "Sevens"],
    ["how-to-play", "/how-to-play", "How to play"],
    ["new-table", "/new", "New table"],
    ["lobby", "/lobby", "Lobby"],
    ["join", `/join/${game.invite_code}`, "Sunday night"],
    ["sign-up", "/sign-up", "Sign up"],
    ["recover", "/recover", "Use a recovery code"],
    ["not-found", "/nowhere", "Nothing here"],
  ]);
});

test("an account's views are accessible and fit", async ({ visit, guest }) => {
  const north = await guest("North");
  for (let i = 0; i < 3; i++) await north.finish(await north.open({ bots: 3, stake: 10 }));
  await north.open({ bots: 3, turn_seconds: 3600 });
  const waiting = await north.open({ name: "Sunday night", bots: 1 });
  await north.call("POST", "/me/tokens", { name: "My bot" });
  await inspectAll(await visit("/", north), [
    ["my-games", "/games", "My games"],
    ["waiting", `/games/${waiting.id}`, "Sunday night"],
    ["account", "/account", "Account"],
    ["ledger", "/ledger", "Your chips"],
    ["developer", "/developer", "For programmers"],
  ]);
});

test("a game's views are accessible and fit", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ name: "Sunday night", bots: 3 });
  await north.move(game, 5);
  const page = await visit(`/games/${game.id}`, north);
  await expect(choices(page).first()).toBeVisible();
  await inspect(page, "table", hand(page));

  await north.finish(game);
  await expect(button(page, "Rematch")).toBeVisible();
  await inspect(page, "result", button(page, "Rematch"));

  await page.goto(`/games/${game.id}/replay?round=1&move=34`);
  await button(page, "Verify this deal").click();
  await expect(page.getByText("The deal is verified.")).toBeVisible();
  await inspect(page, "replay");
});

test("eight seats with long names, or eighteen cards, fit every screen", async ({
  visit,
  guest,
}) => {
  const [north, east] = [
    await guest("North"),
    await guest("East, who has a name of forty characters"),
  ];
  const name = "A table with a name so long that it takes up all eighty of its characters, truly";
  const crowded = await north.open({ name, players: 8, bots: 6, rounds: 2, stake: 50 });
  const page = await visit(`/games/${crowded.id}`, north);
  await expect(heading(page, "Waiting for 1 more player")).toBeVisible();
  await east.join(crowded);
  const moveOn = async () =>
    ((await north.look(crowded)).you?.my_turn ? north : east).move(crowded);
  for (let turn = 0; turn < 7; turn++) await moveOn();
  await north.move(crowded);
  const seats = page.getByRole("list", { name: "Seats" }).getByRole("listitem");
  const prompt = page.locator(".turn-bar strong");
  await expect(prompt).toHaveText(/^East.* to play$/);
  await inspect(page, "eight-players", seats, prompt, hand(page));

  while ((await moveOn()).round === 1);
  await expect(button(page, "Next round")).toBeVisible();
  await inspect(page, "eight-results", button(page, "Next round"));
  await page.goto(`/games/${crowded.id}/replay?move=20`);
  await expect(button(page, "Next")).toBeVisible();
  await inspect(page, "eight-replay", button(page, "Next"));

  const long = await north.open({ players: 3, bots: 2, deal: IN_ORDER });
  await page.goto(`/games/${long.id}`);
  await expect(hand(page)).toHaveCount(18);
  await inspect(page, "eighteen-cards", prompt, hand(page));
});
