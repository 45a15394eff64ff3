// What an organiser does over a league's life: editing, inviting, handing over, and new seasons.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { button, confirm, gameOn, heading, loseAnswer, main } from "../support/table.js";
import { Cup, IN_TOKYO, nextSeason, openLeague } from "../support/tournament.js";

const SAVE = "Save the changes";
const NEXT = "Start the next season";

const items = (page: Page, list: string) =>
  page.getByRole("list", { name: list }).getByRole("listitem");

test("an organiser changes a league's settings", async ({ visit, guest }) => {
  const [gran, kid] = [await guest("Gran"), await guest("Kid")];
  const rules = { ace: "low", opening: "7C" } as const;
  const league = await openLeague(gran, [gran, kid], { turn_seconds: 120, rules });
  const page = await visit(league.path, gran, IN_TOKYO);
  await page.getByRole("link", { name: "Settings and invitations" }).click();
  await button(page, SAVE).click();
  await expect(heading(page, "Next game")).toBeVisible();
  const { schedule, next_stage_at } = league.opened;
  expect(await league.read()).toMatchObject({ turn_seconds: 120, rules, schedule, next_stage_at });

  await page.getByRole("link", { name: "Settings and invitations" }).click();
  await page.getByLabel("Name", { exact: true }).fill("<b>七</b>");
  await page.getByLabel("Sunday").uncheck();
  await button(page, SAVE).click();
  await expect(page.getByLabel("Monday")).toHaveAccessibleErrorMessage("Choose at least one day.");
  await page.getByLabel("Tuesday").check();
  await page.getByLabel("Friday").check();
  await page.getByLabel("Time", { exact: true }).fill("06:15");
  await page.getByLabel("How often").selectOption("Every 2 weeks");
  await page.getByLabel("Time zone").selectOption("Honolulu");
  await page.getByLabel("Games in the season").fill("520");
  await page.getByLabel("Time for a turn").selectOption("1 minute");
  await page.getByLabel("Badam Satti").check();
  await inspect(page, "league-settings");
  await button(page, SAVE).click();
  await expect(main(page)).toContainText("every 2 weeks, on Wednesday and Saturday at 1:15");
  await expect(heading(page, "<b>七</b>")).toBeVisible();
  expect(await league.read()).toMatchObject({
    stages: 520,
    turn_seconds: 60,
    rules: { opening: "7H", scoring: "pips" },
    schedule: { days: ["tue", "fri"], time: "06:15", time_zone: "Pacific/Honolulu" },
  });

  const other = await visit(`${league.path}/settings`, kid);
  await expect(main(other)).toContainText("Only the organiser can change the settings.");
});

test("a league switches between an evening and the week, from its next game", async ({
  visit,
  guest,
}) => {
  const [gran, kid] = [await guest("Gran"), await guest("Kid")];
  const evening = { rounds: 3, turn_seconds: 300, time_off: false };
  const week = { rounds: 1, turn_seconds: 8 * 3600, time_off: true };
  const league = await openLeague(gran, [gran, kid], evening);
  await league.advance();
  const page = await visit(`${league.path}/settings`, gran);
  const [rounds, turn, waits] = ["Rounds in a game", "Time for a turn", "Wait for time off"].map(
    (label) => page.getByLabel(label),
  );
  await expect(rounds).toHaveValue("3");
  await expect(waits).toHaveValue("false");
  await rounds.selectOption("1");
  await turn.selectOption("8 hours");
  await waits.selectOption("Yes");
  await button(page, SAVE).click();
  await expect(page).toHaveURL(league.path);
  expect(await league.read()).toMatchObject(week);
  expect(await league.tableOf(kid)).toMatchObject(evening);
  await league.playStage(gran, kid);
  await league.advance();
  expect(await league.tableOf(kid)).toMatchObject(week);

  await page.goto(`${league.path}/settings`);
  await expect(waits).toHaveValue("true");
  await rounds.selectOption("3");
  await turn.selectOption("5 minutes");
  await waits.selectOption("No");
  await button(page, SAVE).click();
  await expect(page).toHaveURL(league.path);
  expect(await league.read()).toMatchObject(evening);
});

test("a guest's sign-out does not cancel their league, which starts without them", async ({
  visit,
  guest,
  setClock,
}) => {
  const [gran, kid, aunt] = [await guest("Gran"), await guest("Kid"), await guest("Aunt")];
  const league = await openLeague(gran, [gran, kid, aunt]);
  const cup = await Cup.open(gran, [gran, kid, aunt]);
  const page = await visit("/account", gran);
  await button(page, "Sign out").click();
  // The session is ended last, after every tournament has been left.
  const ended = page.waitForResponse("**/v1/sessions/current");
  await confirm(page, "Sign out");
  await ended;
  expect((await cup.read(kid)).status).toBe("cancelled");
  expect(await league.read(kid)).toMatchObject({ status: "waiting", players: 2 });
  setClock(league.opened.next_stage_at);
  await expect.poll(async () => (await league.read(kid)).games_in_play).toBe(1);
});

test("invitations are sent, withdrawn, declined and accepted", async ({ visit, user }) => {
  const [gran, kid, aunt] = [await user("Gran"), await user("Kid"), await user("Aunt")];
  const uncle = await user("Uncle");
  const league = await openLeague(gran, [gran], { name: "<b>七</b>" });
  const page = await visit(`${league.path}/settings`, gran);
  const name = page.getByLabel("Invite by username");
  for (const [typed, complaint] of [
    ["nobody-here", "Nobody has the username nobody-here."],
    ["x!", "Nobody has the username x!."],
    [gran.username, "That person has already joined."],
  ]) {
    await name.fill(typed);
    await button(page, "Invite").click();
    await expect(main(page)).toContainText(complaint);
  }
  for (const [index, { username }] of [kid, aunt, uncle].entries()) {
    await name.fill(`@${username} `);
    await button(page, "Invite").click();
    await expect(items(page, "Waiting for an answer")).toHaveCount(index + 1);
  }
  await inspect(page, "league-invitations");

  // An invitation that was accepted a moment ago is not withdrawn, as that would remove its entrant.
  const home = await visit("/", kid);
  await expect(main(home)).toContainText("invites you to play.");
  await inspect(home, "home-invited");
  await button(home, "Join <b>七</b>").click();
  await expect(main(home)).toContainText("You are in.");
  await button(page, "Withdraw the invitation to Kid").click();
  await expect(items(page, "Waiting for an answer")).toHaveCount(2);
  expect((await league.read(kid)).you?.entered).toBe(true);

  const games = await visit("/games", aunt);
  await button(games, "Decline <b>七</b>").click();
  await expect(heading(games, "Invitations")).toBeHidden();
  await button(page, "Withdraw the invitation to Uncle").click();
  await expect(items(page, "Waiting for an answer")).toHaveCount(0);

  await gran.call("POST", `${league.path}/invitations`, { username: uncle.username });
  const invited = await visit(league.path, uncle);
  await expect(main(invited)).toContainText("You are invited to play.");
  await inspect(invited, "league-invited");
  await button(invited, "Decline").click();
  await expect(invited).toHaveURL("/tournaments");
  expect(await league.read()).toMatchObject({ invited: [], players: 2 });
});

test("an ordinary tournament is opened with invitations, and then edited", async ({
  visit,
  user,
}) => {
  const [olga, ada] = [await user("Olga"), await user("Ada")];
  const page = await visit("/tournaments/new", olga);
  await page.getByLabel("Tournament name").fill("Long cup");
  await page.getByLabel("Stages", { exact: true }).fill("520");
  await page.getByText("More settings").click();
  await page.getByLabel("Spare seats").selectOption("Stay empty");
  await page.getByLabel("Wait for time off").selectOption("Yes");
  await page.getByLabel("Invite by username").fill(ada.username);
  await button(page, "Open the tournament").click();
  await page.getByRole("link", { name: "Settings and invitations" }).click();
  await expect(items(page, "Waiting for an answer")).toHaveText([/^Ada/]);
  await expect(page.getByLabel("Stages")).toHaveValue("520");
  await page.getByLabel("Stages").fill("40");
  await button(page, SAVE).click();
  await expect(heading(page, "Long cup")).toBeVisible();
  expect(await ada.call("GET", new URL(page.url()).pathname)).toMatchObject({
    stages: 40,
    fill_tables: false,
    time_off: true,
    schedule: null,
    you: { invited: true },
  });
});

test("a league is handed over, and its new organiser starts a game and ends the season", async ({
  visit,
  guest,
}) => {
  const [gran, kid] = [await guest("Gran"), await guest("Kid")];
  const league = await openLeague(gran, [gran, kid]);
  const [page, heir] = [
    await visit(`${league.path}/settings`, gran),
    await visit(league.path, kid),
  ];
  await page.getByLabel("Kid").check();
  await button(page, "Hand over").click();
  await loseAnswer(page, "PATCH");
  await confirm(page, "Hand over");
  await expect(page).toHaveURL(league.path);
  await button(page, "I can’t make it").click();
  await button(page, "Count me in").waitFor();
  await expect(heading(page, "You run this")).toHaveCount(0);

  await button(heir, "Start a game now").click();
  await confirm(heir, "Start a game now");
  await expect(heir.getByText("At least two people must be in")).toBeVisible();
  await button(page, "Count me in").click();
  await button(page, "I can’t make it").waitFor();
  await button(heir, "Start a game now").click();
  await confirm(heir, "Start a game now");
  await gameOn(heir);
  await league.playStage(gran, kid);
  await heir.goto(league.path);
  await button(heir, "End the season").click();
  await confirm(heir, "End the season");
  await expect(button(heir, NEXT)).toBeVisible();
});

test("seasons follow one another, with past winners and a table over all of them", async ({
  visit,
  user,
  guest,
}) => {
  const [gran, kid] = [await guest("Gran"), await guest("<b>七</b>")];
  let league = await openLeague(gran, [gran, kid], { stages: 1 });
  const link = league.link;
  for (let season = 1; season < 7; season++) league = await nextSeason(league, [gran, kid]);
  await league.advance();
  await league.playStage(gran, kid);

  const [page, waiting] = [await visit(league.path, gran), await visit(league.path, kid)];
  await expect(main(waiting)).toContainText("The next season has not been started.");
  await expect(items(page, "Past winners")).toHaveCount(5);
  await button(page, "Show earlier seasons").click();
  await expect(items(page, "Past winners")).toHaveCount(6);
  await expect(items(page, "Past winners").last()).toContainText(/^Season 1(Won by|Finished)/);
  await expect(button(page, "Show earlier seasons")).toBeHidden();
  await button(page, "All seasons").click();
  const all = page.getByRole("table", { name: "Standings over all seasons" });
  await expect(all.locator("tbody tr")).toHaveText([/7 games/, /7 games/]);
  await button(page, NEXT).waitFor();
  await inspect(page, "league-over");
  await button(page, "This season").click();
  await expect(page.locator("tbody tr")).toHaveText([/1 game/, /1 game/]);

  // The season is started elsewhere just before the tap's own request arrives.
  let next = league;
  await page.route("**/next-season", async (route) => {
    next = new Cup(gran, await gran.call("POST", `${league.path}/next-season`));
    await route.continue();
  });
  await button(page, NEXT).click();
  await expect(main(page)).toContainText("Season\u00a08");
  await expect(page).toHaveURL(next.path);
  await waiting.getByRole("link", { name: "Go to season 8" }).click();
  await expect(main(waiting)).toContainText("You are in.");
  await waiting.getByRole("link", { name: "Season 7" }).click();
  await expect(waiting).toHaveURL(league.path);

  const newcomer = await visit(link, await guest("New"));
  await button(newcomer, "Join the league").click();
  await expect(items(newcomer, "Past winners")).toHaveCount(5);

  const cousin = await user("Cousin");
  await gran.call("POST", `${next.path}/invitations`, { username: cousin.username });
  await expect(main(await visit(next.path, cousin))).toContainText(
    "Earlier seasons are shown only to people who have joined.",
  );
});

test("an entrant starts the next season once the organiser's account is deleted", async ({
  visit,
  user,
}) => {
  const [gran, kid, aunt] = [await user("Gran"), await user("Kid"), await user("Aunt")];
  const league = await openLeague(gran, [kid, aunt], { stages: 1 });
  await league.advance();
  await league.playStage(kid, aunt);
  // A league that has not ended would pass to its leader instead.
  await expect.poll(async () => (await league.read()).status).toBe("finished");
  await gran.call("DELETE", "/me");
  const page = await visit(league.path, kid);
  await expect(main(page)).toContainText("Whoever starts the next season will take over.");
  await button(page, NEXT).click();
  await expect(heading(page, "You run this")).toBeVisible();
  await expect(items(page, "Playing")).toHaveCount(2);
});
