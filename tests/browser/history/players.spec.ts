// The leaderboard, and each player's page.

import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { Player, playOut, SUIT_EACH } from "../support/player.js";
import { button, heading } from "../support/table.js";

const MARKUP = "<img src=x onerror=alert(1)>";

// No other test plays a rated game, so this one starts from an empty leaderboard.
test("the leaderboard is empty until a rated game, and then pages", async ({ visit, server }) => {
  // Other tests may have played rated games on this server.
  server.sql("UPDATE accounts SET rating = NULL");
  const players = [
    await Player.user(server, "rated-north", "North"),
    await Player.user(server, "rated-east", "East, who has a name of forty characters"),
    await Player.user(server, "rated-south", MARKUP),
  ];
  const page = await visit("/", players[0], { bypassCSP: true });
  await page.getByRole("navigation").getByRole("link", { name: "Leaderboard" }).click();
  await expect(heading(page, "Nobody has a rating yet")).toBeVisible();
  await expect(page.getByText("A game is rated if anyone may watch it")).toBeVisible();
  await inspect(page, "leaderboard-empty");

  await playOut(players, {});
  const { items } = await players[0].call<Api.Page<Api.RankedStats>>("GET", "/leaderboard");
  // Smaller pages, so that three players fill more than one.
  await page.route("**/v1/leaderboard?*", (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/limit=\d+/, "limit=2"),
    }),
  );
  await page.reload();
  const table = page.getByRole("table", { name: "Leaderboard" });
  await expect(table.getByRole("link")).toHaveCount(2);
  await button(page, "Show more").press("Enter");
  await expect(table.getByRole("rowheader")).toContainText(
    items.map(({ rank, user }) => `Rank ${rank}${user.display_name}`),
  );
  await expect(table.getByRole("cell")).toHaveText(
    items.flatMap(({ rating }) => [`${rating}, new`, "1"]),
  );
  await expect(table.getByRole("link").last()).toBeFocused();
  await expect(button(page, "Show more")).toBeHidden();
  await expect(page.locator("main img")).toHaveCount(0);
  const own = items.find(({ user }) => user.username === "rated-north");
  await expect(
    page.getByText(`Your rank is ${own?.rank}, with a rating of ${own?.rating}.`),
  ).toBeVisible();
  await inspect(page, "leaderboard");

  await table.getByRole("link", { name: MARKUP }).click();
  await expect(heading(page, MARKUP).first()).toBeVisible();
  const south = items.find(({ user }) => user.username === "rated-south");
  await expect(page.getByRole("definition").first()).toHaveText(`${south?.rating}`);
  await expect(page.getByRole("definition").nth(1)).toHaveText(`${south?.rank}`);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a name leads to the player's stats and public games", async ({ visit, guest }) => {
  const north = await guest("North");
  const open = { bots: 3, deal: SUIT_EACH, visibility: "public" } as const;
  const won = await north.open({ name: "Sunday night", ...open });
  const { seats } = await north.finish(won);
  const live = await north.open({ name: "Monday night", ...open });
  await north.open({ name: "A secret", bots: 3 });
  await (await guest("East")).open({ name: "Another's", ...open });

  const page = await visit(`/games/${live.id}`);
  const names = page.getByRole("list", { name: "Seats" }).getByRole("link");
  await expect(names).toHaveText(["North"]);
  await names.click();
  await expect(page).toHaveURL(`/players/${north.session.user.username}`);
  await expect(page.getByRole("definition")).toHaveText([
    "Not yet",
    "Not yet",
    "0",
    "1",
    "1",
    "1",
    `+${seats[0].score}`,
  ]);
  await expect(page.getByRole("listitem")).toHaveText([/^Monday night/, /^Sunday night/]);
  await inspect(page, "player");

  await page.getByRole("link", { name: "Sunday night" }).click();
  await page.getByRole("table", { name: "Result of round 1" }).getByRole("link").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("North");

  await page.goto("/players/nobody");
  await expect(page.getByText("There is no player called nobody.")).toBeVisible();
});
