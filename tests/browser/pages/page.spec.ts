// What the page may load, and what it makes of other people's text.

import { expect, test } from "../support/fixtures.js";
import { heading } from "../support/table.js";

test("a name that looks like markup is shown as typed", async ({ visit, guest }) => {
  const name = "<img src=x onerror=alert(1)>";
  const north = await guest(name);
  const game = await north.open({ name, bots: 2 });
  // Without the policy's help, so that the code is shown to be safe by itself.
  const page = await visit("/lobby", null, { bypassCSP: true });
  const showsIt = async (...texts: string[]) => {
    for (const text of texts) await expect(page.getByRole("main")).toContainText(text);
    await expect(page.locator("main img")).toHaveCount(0);
  };

  await showsIt(`${name}, Bot `);
  await page.getByRole("link", { name }).first().click();
  await showsIt(`${name}host`);
  await expect(page).toHaveTitle(`${name} · Sevens`);
  await north.call("POST", `/games/${game.id}/start`, { fill_with: "easy" });
  await showsIt(`${name} to play`);
  await north.finish(game);
  await page.getByRole("link", { name: "Replay the game" }).click();
  await expect(heading(page, `Replay: ${name}`)).toBeVisible();
  await showsIt(name);
});

test("names that look alike are shown with their usernames", async ({ visit, guest, user }) => {
  const people = await Promise.all([
    user("Robin"),
    ...["R\u043ebin\u200b", "You", "Wren"].map(guest),
  ]);
  const game = await people[0].open({ players: 5 });
  for (const person of people.slice(1)) await person.join(game);
  const page = await visit(`/games/${game.id}`);
  const [first, second, you] = people.map(({ session }) => session.user.username);
  const names = page.getByRole("list", { name: "Seats" }).getByRole("link");
  await expect(names).toContainText([
    `@${first} (`,
    `#${second.slice(-4)}`,
    `#${you.slice(-4)}`,
    /^Wren$/,
  ]);
});
