// Asking questions of one's history.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { playOut } from "../support/player.js";

test("a player's page leads to our games, which are filtered in the address and downloaded", async ({
  user,
  visit,
}) => {
  const [ada, grace, edsger] = [await user("Ada"), await user("Grace"), await user("Edsger")];
  await playOut([ada, grace, edsger], { name: "Plain" });
  await playOut([ada, grace, edsger], { name: "=七", rules: { scoring: "pips" } });
  await ada.open({ name: "Alone", bots: 3, autoplay: "all" });

  const page = await visit(`/players/${grace.username}`, ada);
  await expect(page.getByRole("img", { name: /^Rating, from \d+ to \d+$/ })).toBeVisible();
  await expect(page.getByText("Of 2 games, you finished ahead in")).toBeVisible();
  await inspect(page, "head-to-head");
  await page.getByRole("link", { name: "See those games" }).click();
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
  await expect(page.getByText("Plain")).toBeVisible();
  await expect(page.getByText("Alone")).toBeHidden();

  await page.getByLabel("Scoring").selectOption("Pips");
  await page
    .getByLabel("To", { exact: true })
    .fill(await page.evaluate(() => new Date().toLocaleDateString("sv")));
  await page.getByRole("button", { name: "Show", exact: true }).click();
  await expect(page).toHaveURL(/scoring=pips/);
  await page.reload();
  await expect(page.getByText("=七")).toBeVisible();
  await expect(page.getByText("Plain")).toBeHidden();
  await inspect(page, "filters");

  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download as a spreadsheet" }).click();
  const [, ...rows] = readFileSync(await (await saved).path(), "utf8")
    .trim()
    .split("\r\n");
  expect(rows.map((row) => row.split(",")[1])).toEqual(["'=七", "'=七", "'=七"]);
});

test("an ended round is replayed and reviewed while its game goes on", async ({ guest, visit }) => {
  const ada = await guest("Ada");
  let game = await ada.open({ bots: 3, rounds: 2 });
  while (game.round === 1) game = await ada.move(game);
  const page = await visit(`/games/${game.id}`, ada, { viewport: { width: 1280, height: 800 } });
  const [next, replay] = [
    page.getByRole("button", { name: /Next round|Go on|Continue/ }),
    page.getByRole("link", { name: /Replay and review/ }),
  ];
  await expect(next.or(replay).first()).toBeVisible();
  if (await next.isVisible()) await next.click();
  await replay.click();
  await expect(page.getByLabel("Whose choices")).toBeVisible();
});

test("a name that nobody has is pointed out at its filter", async ({ user, visit }) => {
  const [ada, grace] = [await user("Ada"), await user("Grace")];
  const page = await visit(`/games?with=${grace.username},nobody-at-all`, ada);
  const names = page.getByLabel("Played with");
  await expect(names).toHaveAccessibleErrorMessage("Nobody has the username nobody-at-all.");
  await expect(names).toBeFocused();
  await inspect(page, "unknown-name");

  await names.fill("nor-this");
  await names.press("Enter");
  await expect(names).toHaveAccessibleErrorMessage("Nobody has the username nor-this.");
  await names.fill(grace.username);
  await names.press("Enter");
  await expect(page.getByText("No finished game of yours fits.")).toBeVisible();
});
