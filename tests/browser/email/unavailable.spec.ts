// A server that sends no email offers none.

import { expect, test } from "../support/fixtures.js";
import { button, heading, link } from "../support/table.js";

test("no view mentions email", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({});
  const page = await visit(`/games/${game.id}`, north);
  await expect(link(page, "get them in a chat")).toBeVisible();
  await expect(button(page, "Make a recovery code")).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/mail/i);
  for (const [path, title] of [
    ["/account", "Account"],
    ["/notices", "Notices"],
    ["/recover", "Use a recovery code"],
    ["/email-link", "Sign in"],
  ]) {
    await page.goto(path);
    await expect(heading(page, new RegExp(`^${title}$`))).toBeVisible();
    await expect(page.locator("body")).not.toContainText(/mail/i);
  }
});
