// Someone who comes back is told what happened while they were away.

import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { SUIT_EACH } from "../support/player.js";
import {
  button,
  choices,
  confirm,
  gameOn,
  hand,
  heading,
  listing,
  main,
  playerOn,
} from "../support/table.js";

test("a turn of days that was missed is told on another device @firefox", async ({
  visit,
  guest,
  missTurn,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH, turn_seconds: 3 * 86400 });
  await north.move(game);
  await missTurn(north, game);

  const page = await visit(`/games/${game.id}`, north);
  await expect(page.getByRole("list", { name: "Missed moves" }).getByRole("listitem")).toHaveText([
    ...[/^Bot \w+ played/, /^Bot \w+ played/, /^Bot \w+ played/],
    /^Out of time: a bot played the [68] of diamonds for you$/,
    ...[/^Bot \w+ played/, /^Bot \w+ played/, /^Bot \w+ played/],
  ]);
  const banner = page.getByText("You ran out of time on 1 turn, and a bot moved for you.");
  await expect(banner).toBeInViewport();
  await choices(page).first().click();
  await expect(banner).toBeHidden();
});

test("after two missed turns, the list and the table each offer to take over", async ({
  visit,
  guest,
  missTurn,
}) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await north.open({ name: "Slow", bots: 2, deal: SUIT_EACH });
  await east.join(game);
  await missTurn(north, game);
  await east.move(game);
  await missTurn(north, game);

  const page = await visit("/games", north);
  const news = page.getByText(/^You ran out of time on \d turns, so autoplay plays for you.$/);
  await expect(news).toBeVisible();
  await inspect(page, "taken-over-list", news, button(page, "Take over"));
  await button(page, "Take over").click();
  await expect(news).toBeHidden();
  expect((await north.look(game)).you?.autoplay).toBe("off");

  await east.move(game);
  await missTurn(north, game);
  await listing(page, "Slow").getByRole("link").click();
  await expect(hand(page)).toHaveCount(10);
  await inspect(page, "taken-over-table", news, button(page, "Take over"));
  await button(page, "Take over").click();
  await expect(button(page, "Take over")).toBeHidden();
  await east.move(game);
  await expect(choices(page).first()).toBeVisible();
});

test("a game that ended on timeouts says so in the list and at the result", async ({
  visit,
  guest,
  missTurn,
}) => {
  const north = await guest("North");
  const game = await north.open({ name: "Forgotten", bots: 3, deal: SUIT_EACH });
  const page = await visit("/games", north);
  await expect(listing(page, "Forgotten")).toContainText("Your turn");
  await page.goto("/healthz");
  await missTurn(north, game);
  await missTurn(north, game);

  await page.goto("/games");
  const news = page
    .getByText("You ran out of time on 2 turns, so autoplay played for you.")
    .first();
  await expect(heading(page, "While you were away")).toBeVisible();
  await expect(news).toBeInViewport();
  await news.click();
  await expect(heading(page, "You win the game")).toBeVisible();
  await expect(news).toBeInViewport();
  await page.goBack();
  await expect(listing(page, "Forgotten")).toBeVisible();
  await expect(heading(page, "While you were away")).toBeHidden();
});

test("a game that one has left is listed, and its moves are a bot's", async ({ visit, guest }) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await north.open({ name: "Left", bots: 2, rounds: 3, stake: 5 });
  await east.join(game);
  const page = await visit(`/games/${game.id}`, north);
  await button(page, "Leave the game").click();
  await confirm(page, "Leave the game");
  await expect(listing(page, "Left")).toContainText(
    "You left. A bot plays your seat, with 780 chips of yours held.",
  );

  await east.move(game, 2);
  await listing(page, "Left").getByRole("link").click();
  await expect(page.getByRole("log")).toContainText(/A bot (played the .*|passed) for you/);
  await expect(page.getByRole("log")).not.toContainText(/You (played|passed)/);
});

test("a table that closed or expired says which, and so does a declined seat", async ({
  visit,
  guest,
  setClock,
}) => {
  const [north, east, south] = [await guest("North"), await guest("East"), await guest("South")];
  const closed = await north.open({ name: "Closed", invite: [south.username] });
  const expired = await north.open({ name: "Expired" });
  for (const game of [closed, expired]) await east.join(game);

  const page = await visit(`/games/${closed.id}`, east);
  await expect(main(page)).toContainText("Southinvited");
  await south.leave(closed);
  await expect(main(page)).toContainText("South declined.");
  await north.leave(closed);
  await expect(heading(page, "The host closed the table.")).toBeVisible();

  setClock(expired.expires_at);
  await expect.poll(async () => (await east.look(expired)).status).toBe("cancelled");
  const elsewhere = await visit("/games", east);
  await expect(listing(elsewhere, "Closed")).toContainText("The host closed the table.");
  await expect(listing(elsewhere, "Expired")).toContainText("The table expired before it filled.");
});

test("bots fill a quick match that nobody comes to, after a countdown", async ({
  visit,
  server,
  setClock,
}) => {
  const page = await visit("/lobby");
  await page.getByLabel("Time for a turn").selectOption("1 minute");
  await expect(main(page)).toContainText("still empty after 1 minute");
  await button(page, "Quick match").click();
  await expect(main(page)).toContainText(/Bots take any empty seats in \d+ seconds/);
  const { created_at, starts_at } = await (await playerOn(page, server)).look(await gameOn(page));
  expect(Date.parse(starts_at ?? "") - Date.parse(created_at)).toBe(60_000);
  await expect(page.getByRole("timer")).toHaveAttribute("data-until", starts_at ?? "");
  await inspect(page, "quick-match");

  setClock(starts_at);
  await expect(hand(page)).toHaveCount(13);
});

test("what was missed over many rounds is listed with no gap", async ({ visit, guest }) => {
  const north = await guest("North");
  let game = await north.open({ bots: 3, bot_level: "easy", rounds: 10 });
  const page = await visit(`/games/${game.id}`, north);
  await hand(page).first().waitFor();
  await page.goto("/healthz");
  while (game.round !== 10) game = await north.move(game);

  await page.goto(`/games/${game.id}`);
  const missed = page.getByRole("list", { name: "Missed moves" });
  await expect(missed).toContainText("won round 9");
  const rounds = (await missed.innerText()).match(/(?<=won round )\d+/g)?.map(Number) ?? [];
  expect(rounds).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9].slice(-rounds.length));
});
