// Shichi Narabe's passes and wrapped rows, and the game that each country is offered first.

import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { SUIT_EACH } from "../support/player.js";
import { button, gameOn, hand, link, main } from "../support/table.js";

test("passes and wrap are offered only where they apply, and are named at the table", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const page = await visit("/new", north);
  const [passes, wrap] = [page.getByLabel("Passes a round"), page.getByLabel("Rows wrap")];
  await page.getByText("More settings").click();
  await page.getByLabel("Pai Qi").check();
  await expect(passes).toBeHidden();
  await expect(wrap).toBeHidden();
  await page.getByLabel("Narabe tunnel").check();
  await expect(wrap).toHaveValue("tunnel");
  await page.getByLabel("Aces", { exact: true }).selectOption("high");
  await expect(wrap).toBeDisabled();
  await page.getByLabel("Aces", { exact: true }).selectOption("low");
  await wrap.selectOption("link");
  await passes.selectOption("5");
  await inspect(page, "local-rules");
  await link(page, "How to play").click();
  await expect(main(page)).toContainText(/only 5 times in a round.*grows from both ends/);
  await link(page, "Go back").click();

  await page.getByLabel("Of which bots").selectOption("3");
  await button(page, "Open the table").click();
  expect((await north.look(await gameOn(page))).rules).toMatchObject({ passes: 5, wrap: "link" });
  await expect(page.locator(".table-head")).toContainText(
    "Shichi Narabe · 5 passes · ace and king link",
  );
});

for (const [wrap, row] of [
  ["tunnel", "next: ace of diamonds; closed at the 6 of diamonds"],
  ["link", "next: ace of diamonds or 6 of diamonds"],
] as const) {
  test(`a ${wrap} opens the far end of a row`, async ({ visit, guest }) => {
    const north = await guest("North");
    const game = await north.open({
      bots: 3,
      deal: SUIT_EACH,
      rules: { variant: "shichi_narabe", wrap },
    });
    for (const rank of "89TJQK")
      await north.call("POST", `/games/${game.id}/moves`, { card: `${rank}D` });
    const page = await visit(`/games/${game.id}`, north);
    await expect(
      page.getByRole("img", { name: `7 of diamonds to king of diamonds; ${row}`, exact: true }),
    ).toBeVisible();
    await expect(page.locator('[data-card="AD"] .open-end')).toBeVisible();
    await expect(page.locator('[data-card="6D"] .closed')).toHaveCount(wrap === "tunnel" ? 1 : 0);
    await inspect(page, wrap, hand(page));
    await button(page, "Play 4 of diamonds").click({ force: true, position: { x: 8, y: 8 } });
    await expect(main(page)).toContainText(
      "its row has wrapped around, and needs the ace of diamonds",
    );
    await button(page, "Play ace of diamonds").click();
    await expect(button(page, "Play 2 of diamonds")).toBeEnabled();
    if (wrap === "tunnel") await inspect(page, "tunnel-entered", hand(page));
  });
}

for (const [locale, preset] of [
  ["en-JP", "Shichi Narabe"],
  ["zh-TW", "Pai Qi"],
  ["en-IN", "Badam Satti"],
  ["fr-FR", "Fan Tan"],
]) {
  test(`a browser in ${locale} is offered ${preset} first`, async ({ visit }) => {
    const page = await visit("/new", null, { locale });
    await expect(page.getByRole("radio").first()).toHaveValue(preset);
    await expect(page.getByRole("radio").first()).toBeChecked();
    for (const path of ["/lobby", "/tournaments/weekly", "/tournaments/new"]) {
      await page.goto(path);
      await expect(page.locator("[name=preset]")).toHaveValue(preset);
    }
  });
}

test("the front page starts the country's game, until another is chosen", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const page = await visit("/", north, { locale: "en-TW" });
  await expect(main(page)).toContainText("The game is Pai Qi.");
  await button(page, "Play against bots").click();
  expect(await north.look(await gameOn(page))).toMatchObject({
    stake: 0,
    rules: { variant: "pai_qi" },
  });

  await page.goto("/lobby");
  await page.getByLabel("Game", { exact: true }).selectOption("Tunnel");
  await main(page).locator("form > button").click();
  expect((await north.look(await gameOn(page))).rules.wrap).toBe("tunnel");
  await page.goto("/how-to-play");
  await expect(main(page)).toContainText("This is a tunnel");
  await link(page, "Pai Qi").click();
  await expect(main(page)).toContainText("Nobody passes.");
});
