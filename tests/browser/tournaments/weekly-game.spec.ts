// Starting a weekly game, joining it by its link, and playing it week by week.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import type { Player } from "../support/player.js";
import { button, confirm, gameOn, heading, main, playerOn, setHidden } from "../support/table.js";
import { IN_TOKYO, openLeague, SUNDAYS } from "../support/tournament.js";

const START = "Start the weekly game";
const IN_HONOLULU = { timezoneId: "Pacific/Honolulu", locale: "en-GB" };

const people = (page: Page, group: string) =>
  page.getByRole("list", { name: group }).getByRole("listitem");

const leaguesOf = async (player: Player) =>
  (await player.call<Api.Page<Api.Tournament>>("GET", "/me/tournaments")).items;

test("a newcomer starts a weekly game, and another joins by its link and plays", async ({
  visit,
  server,
  setClock,
}) => {
  // Choosing a day that is three days away keeps the first game from starting by itself.
  const day = new Date(Date.now() + 3 * 86_400_000).toLocaleDateString("en", {
    weekday: "long",
    timeZone: "Asia/Tokyo",
  });
  const host = await visit("/", null, IN_TOKYO);
  await host.getByRole("link", { name: /^A weekly game/ }).click();
  await host.getByLabel("Your name").fill("<i>Gran</i>");
  await host.getByLabel("Name of your league").fill("<b>七</b>");
  await host.getByLabel("Day").first().selectOption(day);
  await host.getByLabel("Time", { exact: true }).fill("20:30");
  await expect(host.getByLabel("Time zone")).toHaveValue("Asia/Tokyo");
  await host.getByLabel("Game", { exact: true }).selectOption("Shichi Narabe");
  await expect(host.getByLabel("Over the week")).toHaveAccessibleName(
    /When you have no choice, your move is made automatically/,
  );
  await inspect(host, "weekly-game");
  await button(host, START).dblclick();

  await expect(heading(host, "<b>七</b>")).toBeVisible();
  await expect(people(host, "Playing")).toHaveText(["<i>Gran</i>"]);
  await expect(main(host)).toContainText(`A game starts every ${day} at 20:30, your time.`);
  await expect(main(host)).not.toContainText("The league keeps");
  await expect(main(host)).toContainText("A game needs two people.");
  await inspect(host, "league-new");
  const gran = await playerOn(host, server);
  const leagues = await leaguesOf(gran);
  expect(leagues).toMatchObject([
    {
      visibility: "private",
      table_size: 8,
      fill_tables: false,
      turn_seconds: 300,
      rules: { variant: "shichi_narabe" },
      schedule: { days: [day.slice(0, 3).toLowerCase()], time: "20:30", time_zone: "Asia/Tokyo" },
      you: { entered: true },
    },
  ]);

  const link = new URL(await host.getByLabel("Invite link").inputValue()).pathname;
  const kid = await visit(link, null, IN_HONOLULU);
  await expect(main(kid)).toContainText(`A game starts every ${day} at 1:30, your time.`);
  await expect(main(kid)).toContainText(/The league keeps Tokyo time, where that is .*20:30\./);
  await expect(kid.getByRole("link", { name: "Sign in, if you are in it" })).toBeVisible();
  await kid.getByLabel("Your name").fill("Kid");
  await inspect(kid, "league-enter");
  await button(kid, "Join the league").click();
  await expect(main(kid)).toContainText("You are in.");
  await expect(people(kid, "Playing")).toHaveCount(2);

  setClock(leagues[0].next_stage_at);
  const game = await gameOn(kid);
  expect(await gameOn(host)).toEqual(game);
  expect((await gran.look(game)).players).toBe(3);
  await kid.goBack();
  await expect(heading(kid, "Game 1 of 12 is being played")).toBeVisible();
  await inspect(kid, "league-in-play", kid.getByRole("link", { name: "Go to your table" }));

  await gran.call("PATCH", `/games/${game.id}/seat`, { autoplay: "all" });
  await (await playerOn(kid, server)).autoplay(game);
  await host.reload();
  await expect(main(host)).toContainText("Game 2 of 12 starts on");
  const table = kid.getByRole("table", { name: "Standings" });
  await expect(table.getByRole("columnheader")).toHaveText(["Player", "Points", "Per game"]);
  await expect(table.getByRole("row").filter({ hasText: "Kid" })).toContainText(/1 game.*\d\.00$/);
  await expect(main(kid)).not.toContainText(/stage \d/i);
  await kid.getByRole("link", { name: "Sevens" }).click();
  await expect(kid.getByRole("link", { name: /<b>七<\/b>.*Game 2 of 12 starts/ })).toBeVisible();
  await inspect(kid, "home-with-league");
});

for (const step of ["tournaments", "tournaments/*/join"]) {
  test(`if the answers to ${step} are lost, a reload and another tap open no second league`, async ({
    visit,
    guest,
  }) => {
    const gran = await guest("Gran");
    const page = await visit("/tournaments", gran, { timezoneId: "Asia/Calcutta" });
    await page.getByRole("link", { name: "Start a weekly game" }).click();
    await page.getByLabel("Name of your league").fill("Slow");
    await page.getByLabel("Over the week").check();
    await page.evaluate((step) => {
      const real = fetch;
      const pattern = new RegExp(`/v1/${step.replace("*", ".*")}$`);
      window.fetch = async (url, init) => {
        const response = await real(url, init);
        if (!pattern.test(String(url))) return response;
        document.body.dataset.lost = "true";
        throw new TypeError("The answer was lost");
      };
    }, step);
    await button(page, START).click();
    await page.locator("[data-lost]").waitFor();

    await page.reload();
    await expect(page.getByLabel("Over the week")).toBeChecked();
    await button(page, START).click();
    await expect(main(page)).toContainText("You are in.");
    expect(await leaguesOf(gran)).toMatchObject([
      { players: 1, rounds: 1, turn_seconds: 8 * 3600, time_off: true },
    ]);
  });
}

test("a game that is played over the week waits only for real choices", async ({
  visit,
  guest,
}) => {
  const [gran, kid] = [await guest("Gran"), await guest("Kid")];
  const league = await openLeague(gran, [gran], { turn_seconds: 8 * 3600 });
  const page = await visit(league.link, kid);
  await expect(main(page)).toContainText("a turn that leaves you no choice is played for you.");
  await button(page, "Join the league").click();
  await expect(main(page)).toContainText("You are in.");
  await league.advance();
  expect((await league.tableOf(kid)).you?.autoplay).toBe("forced");
});

test("joining a slow league of Shichi Narabe does not give a player's forced passes away", async ({
  visit,
  guest,
}) => {
  const [gran, kid] = [await guest("Gran"), await guest("Kid")];
  const rules = { variant: "shichi_narabe" } as const;
  const league = await openLeague(gran, [gran], { turn_seconds: 8 * 3600, rules });
  const page = await visit(league.link, kid);
  await button(page, "Join the league").click();
  await expect(main(page)).toContainText("You are in.");
  await league.advance();
  expect((await league.tableOf(kid)).you?.autoplay).toBe("off");
});

test("a browser whose language tag is malformed can use the table", async ({ visit }) => {
  const page = await visit("/how-to-play", null);
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["en-US@posix"] }),
  );
  await page.goto(new URL("/", page.url()).href);
  await page.getByRole("link", { name: /^A weekly game/ }).click();
  await expect(page.getByLabel("Name of your league")).toBeVisible();
});

test("a league's tables are numbered", async ({ visit, guest }) => {
  const people = await Promise.all([..."ABCDEF"].map((name) => guest(name)));
  const league = await openLeague(people[0], people, { table_size: 3 });
  await league.advance();
  const page = await visit(league.path, people[0]);
  for (const name of [/^Table 1/, /^Table 2/])
    await expect(page.getByRole("link", { name })).toBeVisible();
});

test("the days are given as they fall for the reader", async ({ visit, guest }) => {
  const schedule: Api.Schedule = {
    ...SUNDAYS,
    days: ["mon", "thu"],
    time: "08:00",
    every_weeks: 2,
  };
  const league = await openLeague(await guest("Gran"), [], { schedule });
  await expect(main(await visit(league.link, null, IN_HONOLULU))).toContainText(
    "A game starts every 2 weeks, on Wednesday and Sunday at 13:00, your time.",
  );
});

test("people sit out, take time off, and save the dates", async ({ visit, guest, setClock }) => {
  const [gran, kid, aunt] = [await guest("Gran"), await guest("Kid"), await guest("Aunt")];
  const long = await guest("An uncle with a name of forty characters");
  const everyone = [gran, kid, aunt, long];
  const league = await openLeague(gran, everyone);
  await league.advance();
  await league.playStage(...everyone);
  const { next_stage_at } = await league.read();
  const away_until = new Date(Date.parse(next_stage_at ?? "") + 3_600_000).toISOString();
  await aunt.call("PATCH", "/me", { away_until });

  const page = await visit(league.path, kid, IN_HONOLULU);
  await expect(people(page, "Sitting out")).toHaveText([/^Aunt Away until/]);
  await button(page, "I can’t make it").click();
  await expect(main(page)).toContainText("You are sitting this game out");
  await expect(people(page, "Sitting out")).toHaveCount(2);
  await expect(button(page, "Count me in")).toBeFocused();
  await inspect(page, "league");
  await button(page, "Count me in").click();
  await expect(people(page, "Playing")).toHaveCount(3);

  const saving = page.waitForEvent("download");
  await button(page, "Add to calendar").click();
  expect((await saving).suggestedFilename()).toBe("sevens-league.ics");
  const calendar = readFileSync(await (await saving).path(), "utf8");
  expect(calendar.match(/BEGIN:VEVENT/g)).toHaveLength(11);

  const away = await visit(league.path, aunt);
  await expect(main(away)).toContainText(/You have time off until .*, so you will sit this game/);
  await expect(button(away, "I can’t make it")).toHaveCount(0);

  await button(page, "I can’t make it").click();
  await button(page, "Count me in").waitFor();
  setClock(next_stage_at);
  await expect(heading(page, "Game 2 of 12 is being played")).toBeVisible();
  await expect(page.getByRole("link", { name: "Go to your table" })).toHaveCount(0);
  await expect(main(page)).toContainText("You are in.");
  await button(page, "Leave the league").click();
  await confirm(page, "Leave the league");
  await button(page, "Join the league").click();
  await expect(main(page)).toContainText("You are in.");
});

test("someone who misses three games running is told so", async ({ visit, guest, missTurn }) => {
  const [gran, kid] = [await guest("Gran"), await guest("Kid")];
  const league = await openLeague(gran, [kid]);
  await league.enter(gran, "all");
  for (const _ of [1, 2, 3]) {
    await league.advance();
    const game = await league.tableOf(kid);
    for (const _ of [1, 2]) await missTurn(kid, game);
    await league.playStage();
  }
  const page = await visit(league.path, kid);
  await expect(main(page)).toContainText(
    "You were withdrawn from this league, because you missed three games running. Join again to play from the next game, with your points kept.",
  );
  await button(page, "Join again").click();
  await expect(main(page)).toContainText("You are in.");
});

test("a league's page that is left open asks less and less often", async ({ visit, guest }) => {
  const [gran, kid] = [await guest("Gran"), await guest("Kid")];
  const league = await openLeague(gran, [gran]);
  const page = await visit("/", gran);
  await page.clock.install();
  // Recording each timer's length shows when the page has begun its longest wait.
  await page.addInitScript(() => {
    const real = setTimeout;
    const waits: number[] = [];
    Object.assign(window, {
      waits,
      setTimeout: (task: () => void, wait: number) => waits.push(wait) && real(task, wait),
    });
  });
  await page.goto(league.path);
  await expect(people(page, "Playing")).toHaveCount(1);
  await page.clock.fastForward("02:00:00");
  await expect.poll(() => page.evaluate("waits")).toContain(5 * 60_000);

  const asked: string[] = [];
  page.on("request", (it) => it.url().includes("/v1/tournaments") && asked.push(it.url()));
  await page.clock.runFor("02:00");
  await league.enter(kid);
  expect(asked).toEqual([]);
  await setHidden(page, false);
  await expect(people(page, "Playing")).toHaveCount(2);
});
