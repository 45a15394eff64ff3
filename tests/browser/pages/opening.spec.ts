// What opening the table asks of the network, and that an upgrade leaves no tab behind.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { button, hand, heading, setHidden } from "../support/table.js";

const loads = (page: Page) =>
  page.evaluate(() =>
    performance
      .getEntries()
      .flatMap((entry) =>
        entry instanceof PerformanceResourceTiming
          ? { path: new URL(entry.name).pathname, bytes: entry.transferSize }
          : [],
      ),
  );

const preloaded = (page: Page) =>
  page
    .locator("link[rel=modulepreload]")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")));

test("the front page and all that a game needs come to under 150 KB", async ({ visit }) => {
  const page = await visit("/");
  await expect(button(page, "Play against bots")).toBeVisible();
  const paths = async () => (await loads(page)).map(({ path }) => path);
  await expect.poll(paths).toEqual(expect.arrayContaining(await preloaded(page)));
  const bytes = (await loads(page)).reduce((sum, load) => sum + load.bytes, 0);
  expect(bytes, "the browser reports sizes").toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(150_000);
});

test("a view's page names every script that it needs", async ({ visit, guest }) => {
  const game = await (await guest("North")).open({ bots: 3, visibility: "public" });
  for (const path of ["/", "/new", "/leaderboard", `/games/${game.id}`]) {
    const page = await visit(path);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    const scripts = (await loads(page)).map((load) => load.path).filter((it) => it.endsWith(".js"));
    expect(scripts.length).toBeGreaterThan(20);
    expect(await preloaded(page), path).toEqual(expect.arrayContaining(scripts));
  }
});

test("a game's link fetches no file again, and no token that has run out is sent", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3 });
  const page = await visit(`/games/${game.id}`, north);
  await expect(hand(page).first()).toBeVisible();
  const needed = await preloaded(page);
  // The table is left first, or one of its background requests might send the spoilt token.
  await page.goto("/v1/server");
  await page.evaluate(() => {
    const session = JSON.parse(localStorage["sevens.session"]);
    session.access_token = `header.${btoa('{"exp":1}')}.signature`;
    localStorage["sevens.session"] = JSON.stringify(session);
  });

  const refused: string[] = [];
  page.on("response", (response) => response.status() >= 400 && refused.push(response.url()));
  await page.goto(`/games/${game.id}`);
  await expect(hand(page).first()).toBeVisible();
  const again = (await loads(page)).filter(({ path, bytes }) => needed.includes(path) && bytes > 0);
  expect([again, refused]).toEqual([[], []]);
});

for (const [how, link, title] of [
  ["that it has not loaded", "Leaderboard", "Leaderboard"],
  ["that it has", "Sevens", "Sevens"],
]) {
  test(`after an upgrade, a tab loads afresh for a view ${how}`, async ({ visit }) => {
    const page = await visit("/");
    await page.getByRole("link", { name: "Lobby" }).click();
    await expect(heading(page, "Lobby")).toBeVisible();
    // The upgraded server refuses the old addresses, and names new ones in its page.
    await page.route("**/static/*/**", (route) => route.fulfill({ status: 404 }));
    await page.route(
      (url) => !/^\/(static|v1)\//.test(url.pathname),
      (route) => route.fulfill({ contentType: "text/html", body: `<h1>New ${title}</h1>` }),
    );
    if (link === "Sevens") {
      const checked = page.waitForResponse(/upgrade\.js$/);
      await setHidden(page, false);
      await checked;
    }
    await page.getByRole("link", { name: link, exact: true }).click();
    await expect(heading(page, `New ${title}`)).toBeVisible();
  });
}
