// The replay's analysis of a round's choices.

import type { Page } from "@playwright/test";
import { test as base, expect } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { IN_ORDER, PASSWORD, Player, playOut } from "../support/player.js";
import { button } from "../support/table.js";

interface Analysed {
  north: Player;
  path: string;
  steps: number;
  choices: (Api.Choice & { step: number })[];
}

/** With a preset deal and no bots, the game and its analysis are the same every time. */
const test = base.extend<object, { analysed: Analysed }>({
  analysed: [
    async ({ server }, use) => {
      const players = await Promise.all(
        ["North", "East", "South"].map((name) => Player.guest(server, name)),
      );
      const [north] = players;
      const path = `/games/${(await playOut(players, { deal: IN_ORDER })).id}`;
      const { moves } = await north.call<Api.Record>("GET", `${path}/record`);
      const analysis = await north.call<Api.Analysis>("GET", `${path}/rounds/1/analysis`);
      const choices = analysis.choices.map((choice) => ({
        ...choice,
        step: moves.findIndex(({ seq }) => seq === choice.seq) + 1,
      }));
      await use({ north, path: `${path}/replay`, steps: moves.length, choices });
    },
    { scope: "worker" },
  ],
});

const listed = (page: Page) =>
  page.getByRole("list", { name: "Costly choices" }).getByRole("button");
const plot = (page: Page) => page.getByRole("img", { name: /^Expected score over/ });
const slider = (page: Page) => page.getByRole("slider", { name: "Move" });

async function middleOf(page: Page, selector: string) {
  const box = await plot(page).locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not drawn`);
  return box.x + box.width / 2;
}

test("costly choices are listed, plotted and jumped to", async ({ visit, analysed }) => {
  const costly = analysed.choices.filter(({ points_lost }) => points_lost > 0);
  const [first, second] = costly;
  const margin = ({ points_lost }: Api.Choice) =>
    points_lost < 0.5 ? "a little better" : `better, by about ${Math.round(points_lost)} point`;
  const page = await visit(analysed.path, analysed.north);
  await expect(listed(page)).toHaveCount(costly.filter(({ seat }) => seat === 0).length);
  await page.getByLabel("Whose choices").selectOption("Everyone");
  await expect(listed(page)).toHaveText(
    costly.map((choice) => new RegExp(`^Move ${choice.step} .* was ${margin(choice)}s?\\.$`)),
  );
  await expect(plot(page)).toBeHidden();
  await page.getByText("Show the figures").click();
  await expect(plot(page).locator(".area .dot")).toHaveCount(costly.length);
  await expect(page.locator(".ticks span")).toHaveCount(costly.length);

  await listed(page).first().click();
  await expect(slider(page)).toHaveValue(String(first.step));
  await expect(listed(page).first()).toHaveAttribute("aria-current", "true");
  const remark = page.getByRole("status").filter({ hasText: "Costly:" });
  await expect(remark).toBeInViewport();
  await expect(remark).toContainText(margin(first));
  await expect(page.getByRole("table", { name: /^The options/ })).toContainText(
    first.options[0].expected_score.toFixed(2).replace("-", "−"),
  );
  const [rank, suit] = String(first.options[0].card);
  for (const place of [remark, page.locator("mark")]) {
    await expect(place.locator(`.suit-${suit}`)).toHaveText(rank.replace("T", "10"));
  }
  expect(await middleOf(page, ".now")).toBeCloseTo(await middleOf(page, ".dot"), 0);

  const [costliest] = [...costly].sort((a, b) => b.points_lost - a.points_lost);
  await button(page, "Costliest of all").click();
  await expect(slider(page)).toHaveValue(String(costliest.step));

  await listed(page).first().click();
  await button(page, "Next costly").press("Enter");
  await expect(slider(page)).toHaveValue(String(second.step));
  await inspect(page, "analysis");
  // Forced, since the next dot may overlap this one.
  await plot(page).locator(".area .dot").first().click({ force: true });
  await expect(slider(page)).toHaveValue(String(first.step));

  await page.getByLabel("Whose choices").selectOption("You");
  await expect(listed(page)).toHaveCount(costly.filter(({ seat }) => seat === 0).length);
  // The arrow keys are the menu's while it has the focus.
  await page.getByLabel("Whose choices").press("ArrowRight");
  await expect(slider(page)).toHaveValue(String(first.step));
});

test("a card that is second by a hair is no mistake", async ({ visit, analysed }) => {
  const close = analysed.choices.find(
    ({ card, options, points_lost }) => points_lost === 0 && card !== options[0].card,
  );
  const page = await visit(`${analysed.path}?move=${close?.step}`, analysed.north);
  await expect(page.getByText("none was clearly better")).toBeVisible();
  await expect(page.getByRole("status").filter({ hasText: "Costly:" })).toBeHidden();
  await expect(page.locator("mark")).toHaveCount(0);
});

test("the replay works while a busy server puts the analysis off", async ({ visit, analysed }) => {
  const page = await visit("/", analysed.north);
  await page.route("**/analysis", (route) =>
    route.fulfill({
      status: 503,
      headers: { "Retry-After": "1" },
      json: { code: "unavailable", detail: "The queue is full." },
    }),
  );
  await page.goto(analysed.path);
  await expect(page.getByText("The server is busy.")).toBeVisible();
  expect(await page.getByText("Reconnecting…").count()).toBe(0);
  await button(page, "Next").click();

  await page.unroute("**/analysis");
  await page.getByText("Show the figures").click();
  await expect(plot(page)).toHaveAccessibleName(new RegExp(`over ${analysed.steps} moves`));
  await expect(slider(page)).toHaveValue("1");
});

test("someone signed out gets the analysis as a guest, or by signing in", async ({
  visit,
  analysed,
  server,
}) => {
  const here = `${analysed.path}?round=1&move=5`;
  const page = await visit(here);
  await expect(button(page, "Carry on as a guest")).toBeVisible();
  await inspect(page, "analysis-signed-out");
  await button(page, "Carry on as a guest").click();
  await expect(listed(page).first()).toBeVisible();
  await expect(slider(page)).toHaveValue("5");

  await Player.user(server, "reviewer", "West");
  const other = await visit(here);
  await other.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await other.getByLabel("Username").fill("reviewer");
  await other.getByLabel("Password").fill(PASSWORD);
  await button(other, "Sign in").click();
  await expect(listed(other).first()).toBeVisible();
  await expect(slider(other)).toHaveValue("5");
});

test("a replay waits for a round's end, and then follows the round", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, rounds: 2 });
  const page = await visit(`/games/${game.id}/replay`, north);
  await expect(page.getByText("No round has ended yet.")).toBeVisible();

  await north.finish(game);
  await page.reload();
  await page.getByLabel("Whose choices").selectOption("Everyone");
  for (const round of ["2", "1"]) {
    await page.getByRole("combobox", { name: "Round" }).selectOption(round);
    const { choices } = await north.call<Api.Analysis>(
      "GET",
      `/games/${game.id}/rounds/${round}/analysis`,
    );
    const costly = choices.filter(({ points_lost }) => points_lost > 0);
    await expect(
      page.getByText(`${costly.length || "None"} of ${choices.length} choices`),
    ).toBeVisible();
  }
});
