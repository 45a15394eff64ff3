// Every figure says what it counts, and whose it is.

import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { button, heading, listing, main } from "../support/table.js";

const signed = (value: number) => (value > 0 ? `+${value}` : `${value}`.replace("-", "−"));

test("a game of three rounds ends with standings, and the ledger leads to each round", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.autoplay(
    await north.open({ name: "Three", bots: 3, rounds: 3, stake: 5 }),
  );
  const { rounds } = await north.call<Api.Record>("GET", `/games/${game.id}/record`);
  const ranked = [...game.seats].sort((a, b) => b.score - a.score);

  const page = await visit(`/games/${game.id}`, north);
  const standings = page.getByRole("table", { name: "Standings" });
  await expect(standings.getByRole("rowheader")).toHaveText(
    ranked.map(({ seat }) => {
      const points = rounds.map(({ result }) => signed(result?.seats[seat].score ?? 0));
      return new RegExp(
        `^${seat ? "Bot \\w+" : "You"}By round: ${points.join(", ").replaceAll("+", "\\+")}$`,
      );
    }),
  );
  await expect(standings.getByRole("cell")).toHaveText(
    ranked.flatMap(({ score }) => [signed(score), signed(5 * score)]),
  );
  expect((await north.chips()).balance).toBe(10_000 + 5 * game.seats[0].score);
  await inspect(page, "standings", button(page, "Rematch"));

  await page.goto("/ledger");
  await page.getByRole("link", { name: "Three, round 2" }).first().click();
  await expect(page.getByRole("table", { name: "Result of round 2" })).toBeVisible();
  await expect(main(page)).toContainText("Pot: 20 chips");
});

test("a score says whose it is, and unnamed games are told apart", async ({ visit, guest }) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await north.open({ name: "Shared", bots: 2, stake: 0 });
  await east.join(game);
  const [{ seats }] = await Promise.all([north.autoplay(game), east.autoplay(game)]);
  for (let count = 0; count < 3; count++) await north.open({});

  const page = await visit(`/players/${east.username}`, north);
  await expect(listing(page, "Shared")).toContainText(
    `East’s score: ${signed(seats[3].score)} point`,
  );
  await page.getByRole("link", { name: "My games" }).click();
  await expect(listing(page, "Shared")).toContainText(
    `Your score: ${signed(seats[0].score)} point`,
  );
  const titles = main(page).getByText(/^Your table #/);
  await expect(titles).toHaveCount(3);
  expect(new Set(await titles.allTextContents()).size).toBe(3);

  const free = await north.open({ name: "Free", bots: 3, stake: 0 });
  await page.goto(`/games/${free.id}`);
  await expect(heading(page, "Free")).toBeVisible();
  await expect(page.getByText(`Pot: ${free.pot_points} points`, { exact: true })).toBeVisible();
});
