// The bots' ladder, on which the server's bots stand as fixed marks.

import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { Player } from "../support/player.js";
import { button, link, main } from "../support/table.js";

// The ladder must be empty at first.
test.use({ ownServer: "ladder" });

const LADDER = "/leaderboard?pool=bots";
const MARKS = [/^expert bot/, /^normal bot/, /^easy bot/];

async function botOf(owner: Player) {
  const username = `${owner.username}-b`;
  const { user, token } = await owner.call<Api.BotAccount>("POST", "/me/bots", { username });
  return new Player(owner.server, {
    ...owner.session,
    user: { ...owner.session.user, ...user },
    access_token: token,
  });
}

test("the marks fill an empty ladder, and rate a bot account that plays them alone", async ({
  visit,
  user,
}) => {
  const bot = await botOf(await user("Owner"));
  const { marks } = await bot.call<Api.Leaderboard>("GET", LADDER);
  const page = await visit(LADDER);
  await expect(page.getByRole("rowheader")).toHaveText(MARKS);
  await expect(page.getByRole("cell")).toHaveText(marks.flatMap(({ rating }) => [`${rating}`, ""]));
  await expect(main(page)).toContainText("their ratings never change, and they take no rank");
  await expect(link(page, "Make a bot account")).toBeVisible();
  await inspect(page, "bot-ladder-marks");

  const game = await bot.open({
    players: 4,
    visibility: "public",
    stake: 0,
    rounds: 4,
    turn_seconds: 300,
  });
  await bot.start(game);
  const { seats } = await bot.finish(game);
  await page.goto(`/games/${game.id}`);
  const result = page.getByRole("table", { name: "Standings" });
  await expect(result.getByText(`Fixed rating ${marks[2].rating}`)).toHaveCount(3);
  await expect(result).toContainText(`Rating ${seats[0].rating_after} (`);
  await inspect(page, "result-against-marks");

  await result.getByRole("link").click();
  await expect(page.getByRole("term").first()).toHaveText("Early rating");
  await expect(page.getByRole("definition").first()).toHaveText(`${seats[0].rating_after}`);
  await inspect(page, "bot-account");
  await link(page, "The leaderboard").click();
  await expect(page.getByRole("rowheader")).toHaveText([...MARKS, /^Rank 1owner/]);
});

test("each mark is drawn on the page where it falls", async ({ visit, user }) => {
  const bot = await botOf(await user("Owner"));
  const { marks } = await bot.call<Api.Leaderboard>("GET", LADDER);
  const stats = await bot.call<Api.Stats>("GET", `/users/${bot.username}/stats`);
  const [expert, normal] = marks.map(({ rating }) => rating);
  const entries = [expert + 1, normal, expert + 2].map((rating, place) => ({
    ...stats,
    user: { ...stats.user, id: `${place}` },
    rank: place + 1,
    rating,
    provisional: place === 2,
  }));
  const page = await visit("/");
  await page.route("**/v1/leaderboard?*", (route) => {
    const place = Number(new URL(route.request().url()).searchParams.get("cursor"));
    const next_cursor = place < 2 ? `${place + 1}` : null;
    return route.fulfill({ json: { items: [entries[place]], marks, next_cursor } });
  });
  await page.goto(LADDER);
  const rows = page.getByRole("rowheader");
  await expect(rows).toHaveText([/^Rank 1/]);
  await button(page, "Show more").press("Enter");
  const twoPages = [/^Rank 1/, MARKS[0], MARKS[1], /^Rank 2/];
  await expect(rows).toHaveText(twoPages);
  await expect(rows.getByRole("link").last()).toBeFocused();
  await button(page, "Show more").press("Enter");
  await expect(rows).toHaveText([...twoPages, MARKS[2], /^Rank 3/]);
  await expect(rows.getByRole("link").last()).toBeFocused();
});
