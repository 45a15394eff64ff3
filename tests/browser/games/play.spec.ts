// Playing: against bots, with friends, and as a spectator.

import { DESKTOP, expect, test } from "../support/fixtures.js";
import { SUIT_EACH } from "../support/player.js";
import {
  button,
  choices,
  confirm,
  gameOn,
  hand,
  heading,
  playerOn,
  playTurn,
} from "../support/table.js";

test("a newcomer plays a whole game against bots, and then a rematch @firefox", async ({
  visit,
  server,
}) => {
  const page = await visit("/");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, "Play against bots").click();
  const game = await gameOn(page);
  const player = await playerOn(page, server);

  let state = await player.look(game);
  expect(state.seats.map(({ bot }) => bot)).toEqual([null, "normal", "normal", "normal"]);
  for (; state.status === "active"; state = await player.look(game)) {
    const offered = () =>
      choices(page).evaluateAll((all) => all.map((each) => each.dataset.key ?? "pass"));
    await expect
      .poll(offered, { intervals: [30] })
      .toEqual(state.you?.must_pass ? ["pass"] : state.you?.legal);
    await playTurn(page);
  }

  const rows = page.getByRole("table", { name: "Result of round 1" }).getByRole("row");
  await expect(rows).toHaveCount(5);
  const names = await page.locator(".seat .name").allTextContents();
  for (const { seat, score, cards_left } of state.last_result?.seats ?? []) {
    const row = rows.filter({
      has: page.getByText(seat ? `Bot ${names[seat]}` : "You", { exact: true }),
    });
    await expect(row.getByRole("cell").first()).toHaveText(score > 0 ? `+${score}` : `−${-score}`);
    await expect(row).toContainText(score > 0 ? "Pot of" : `${cards_left.length} card`);
  }

  await button(page, "Rematch").click();
  await expect(hand(page)).toHaveCount(13);
  expect((await gameOn(page)).id).toBe((await player.look(game)).rematch_id);
});

test("three browsers play a game through an invite link", async ({ visit, server }) => {
  const host = await visit("/new");
  await host.getByLabel("Your name").fill("North");
  await host.getByLabel("Players").selectOption("3");
  await host.getByText("More settings").click();
  await host.getByLabel("Aces", { exact: true }).selectOption("low");
  await button(host, "Open the table").click();
  const link = await host.getByLabel("Invite link").inputValue();

  const pages = [host];
  for (const name of ["East", "South"]) {
    const page = await visit(link);
    await page.getByLabel("Your name").fill(name);
    await button(page, "Join this table").click();
    await expect(host.getByRole("list", { name: "Seats" })).toContainText(name);
    pages.push(page);
  }

  const north = await playerOn(host, server);
  const { id } = await gameOn(host);
  const turns = [0, 0, 0];
  for (let { turn } = await north.look({ id }); turn; { turn } = await north.look({ id })) {
    await playTurn(pages[turn.seat]);
    turns[turn.seat]++;
  }

  const { game, moves } = await north.call<Api.Record>("GET", `/games/${id}/record`);
  expect(game).toMatchObject({ visibility: "private", rules: { ace: "low" } });
  const winner = game.seats[game.winners[0]];
  for (const [seat, page] of pages.entries()) {
    expect(moves.filter((move) => move.seat === seat)).toHaveLength(turns[seat]);
    const verdict = seat === winner.seat ? "You win" : `${winner.user?.display_name} wins`;
    await expect(heading(page, `${verdict} the game`)).toBeVisible();
  }
});

test("moves are shown one by one, and can be made from the keyboard", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  const page = await visit(`/games/${game.id}`, north, {
    reducedMotion: "no-preference",
    viewport: DESKTOP,
  });
  await expect(choices(page)).toHaveAccessibleName("Play 7 of diamonds");
  const sightings = await page.locator(".board").evaluateHandle((board) => {
    const seen: { cards: number; at: number }[] = [];
    const note = () =>
      seen.push({ cards: board.querySelectorAll(".card").length, at: performance.now() });
    new MutationObserver(note).observe(board, { childList: true, subtree: true });
    return seen;
  });

  await choices(page).press("Enter");
  await expect(button(page, "Play 6 of diamonds")).toBeFocused();
  const seen = await sightings.jsonValue();
  expect(seen.map(({ cards }) => cards)).toEqual([1, 2, 3, 4]);
  expect(seen[3].at - seen[0].at).toBeGreaterThan(1000);

  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("img", { name: "7 of diamonds to 8 of diamonds" })).toBeVisible();
});

test("the queue and autoplay move for the player, while a spectator watches", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH, visibility: "public" });
  const spectator = await visit(`/games/${game.id}`);
  await expect(spectator.getByText("North to play")).toBeVisible();
  await expect(spectator.getByRole("button")).toHaveCount(0);

  const page = await visit(`/games/${game.id}`, north);
  await button(page, "Queue").click();
  await button(page, "Queue 8 of diamonds").click();
  await button(page, "Queue").click();
  await expect.poll(async () => (await north.look(game)).you?.queue).toEqual(["8D"]);
  await playTurn(page);
  await expect(page.getByRole("log")).toContainText("You played the 8 of diamonds (queued)");

  await button(page, "Autoplay every turn").click();
  await confirm(page, "Autoplay every turn");
  await expect(heading(page, "You win the game")).toBeVisible();
  await expect(heading(spectator, "North wins the game")).toBeVisible();
});

test("a round's result waits for the player, and for their return", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, rounds: 2, turn_seconds: 3600 });
  const page = await visit("/", north);
  await page.clock.install();
  await page.goto(`/games/${game.id}`);
  await expect(page.getByText("Round 1 of 2")).toBeVisible();
  while ((await north.move(game)).round === 1);
  await expect(page.getByText(/^It is your turn in round 2, with/)).toBeVisible();
  await page.clock.fastForward("01:00");
  await expect(button(page, "Next round")).toBeVisible();

  await page.reload();
  await button(page, "Next round").click();
  await expect(page.getByText("Round 2 of 2")).toBeVisible();
  await expect(page.getByRole("table", { name: "Result of round 1" })).toBeVisible();
  await expect(hand(page)).toHaveCount(13);
});
