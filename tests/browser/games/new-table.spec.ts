// The form for a new table.

import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { button, gameOn, main } from "../support/table.js";

test("a newcomer's form is short, and says what each game is", async ({ visit }) => {
  const page = await visit("/new");
  await expect(button(page, "Open the table")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("radio")).toHaveCount(6);
  await expect(page.getByRole("radio", { name: /^Shichi Narabe .*Three passes/ })).toBeVisible();
  await expect(main(page).getByRole("combobox")).toHaveCount(3);
  await expect(page.getByText("A private game of 1 round. It is for 1 chip")).toBeVisible();
  await page.getByText("More settings").click();
  await inspect(page, "new-table-unfolded");
});

test("a fault in a folded field opens the fold", async ({ visit, guest }) => {
  const page = await visit("/new", await guest("North"));
  const fold = page.getByText("More settings");
  await fold.click();
  for (const [label, wrong, right] of [
    ["Chips a point", "5000", "1"],
    ["Play to a score", "lots", ""],
    ["Invite by username", "..", ""],
  ]) {
    await page.getByLabel(label).fill(wrong);
    await fold.click();
    await expect(page.getByLabel(label)).toBeHidden();
    await button(page, "Open the table").click();
    await expect(page.getByLabel(label)).toBeFocused();
    await expect(page.getByLabel(label)).toBeInViewport();
    await page.getByLabel(label).fill(right);
  }
});

test("a target is taken as people type it, and explained", async ({ visit, guest }) => {
  const north = await guest("North");
  const page = await visit("/new", north);
  const target = page.getByLabel("Play to a score");
  await page.getByText("More settings").click();
  await target.fill("+1,000");
  await expect(target).toHaveAccessibleDescription(/^The game ends when .* is up to \+1,000/);
  await page.getByLabel("Badam Satti").check();
  for (const typed of ["100", "-100", " – 100 ", "－１００", "−100"]) {
    await target.fill(typed);
    await expect(target).toHaveAccessibleDescription(/^Totals only fall.* down to −100/);
  }
  await expect(main(page)).toContainText("A private game of up to 24 rounds.");
  await button(page, "Open the table").click();
  expect((await north.look(await gameOn(page))).target).toBe(100);
});
