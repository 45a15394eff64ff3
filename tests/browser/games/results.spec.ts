// How rounds and games end: what is said, what stays in view, and that reading it costs nothing.

import type { Page } from "@playwright/test";
import { expect, PHONE, SIDEWAYS, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { type Player, SUIT_EACH } from "../support/player.js";
import { button, choices, hand, heading, holdBack, main, playTurn } from "../support/table.js";

const signed = (value: number) => (value > 0 ? `+${value}` : `${value}`.replace("-", "−"));
const rows = (page: Page) => page.locator(".board .row");

async function finishRound(player: Player, game: Api.Game) {
  const { round } = await player.look(game);
  while ((await player.move(game)).round === round);
}

test("a round's result gives way in time for the player's turn, and stays at hand", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, rounds: 3, turn_seconds: 600 });
  const page = await visit("/", north);
  await page.clock.install();
  await page.goto(`/games/${game.id}`);
  await expect(main(page)).toContainText("Round 1 of 3");
  await finishRound(north, game);
  await expect(main(page)).toContainText(
    /It is your turn, so play goes on in \d+ \w+\. This result/,
  );
  await expect(main(page)).toContainText("Now in round 2 of 3");
  await inspect(page, "round-result", button(page, "Next round"), rows(page));

  await page.getByRole("table", { name: "Standings" }).scrollIntoViewIfNeeded();
  // A response that arrived during the jump would set the page back to the server's real time.
  const requests = await holdBack(page, "**/v1/**");
  await page.clock.fastForward("08:05");
  requests.release();
  await expect(choices(page).first()).toBeInViewport();
  await expect(main(page)).toContainText("Round 2 of 3");
  await expect(page.getByRole("table", { name: "Result of round 1" })).toBeVisible();
  expect((await north.look(game)).seats[0].timeouts).toBe(0);
});

test("a result that the game has left behind says so", async ({ visit, guest, missTurn }) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, rounds: 3 });
  const page = await visit(`/games/${game.id}`, north);
  await expect(main(page)).toContainText("Round 1 of 3");
  await finishRound(north, game);
  await expect(button(page, "Next round")).toBeVisible();

  await missTurn(north, game);
  await expect(main(page)).toContainText("Round 2 has begun, and moves have been made for you.");
  await finishRound(north, game);
  await expect(main(page)).toContainText("The game has moved on to round 3.");
  await north.autoplay(game);
  await expect(main(page)).toContainText("The game has been played to its end since this round.");
  await expect(main(page)).not.toContainText(/ound \d of 3/);
  await button(page, "Skip to now").click();
  await expect(button(page, "Rematch")).toBeVisible();
});

test("a win is celebrated, with nothing over the final rows", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  await north.move(game, 12);
  const page = await visit(`/games/${game.id}`, north, { reducedMotion: "no-preference" });
  const thrown = await page.evaluateHandle(() => {
    const seen = { confetti: false };
    new MutationObserver(() => {
      seen.confetti ||= document.querySelector(".confetti") !== null;
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await playTurn(page);
  await expect(heading(page, "You win the game")).toBeVisible();
  await expect.poll(() => thrown.jsonValue()).toEqual({ confetti: true });
  await expect(page.locator(".confetti")).toHaveCount(0);

  for (const viewport of [PHONE, SIDEWAYS]) {
    await page.setViewportSize(viewport);
    const covered = await page.locator(".board .card").evaluateAll(
      (cards) =>
        cards.filter((card) => {
          const { x, bottom } = card.getBoundingClientRect();
          return !document.elementFromPoint(x + 4, bottom - 4)?.closest(".board");
        }).length,
    );
    expect(covered).toBe(0);
  }
  await inspect(page, "win", button(page, "Rematch"), rows(page));
});

test("a game to a target says who is nearest, and why it ended", async ({ visit, guest }) => {
  const north = await guest("North");
  // No hand has as many pips as this, so the game outlasts its first round.
  const game = await north.open({ bots: 3, rules: { scoring: "pips" }, target: 200, rounds: 24 });
  const page = await visit(`/games/${game.id}`, north);
  const rule = "When anyone falls to −200, the highest total wins.";
  await expect(page.getByText(rule, { exact: true })).toBeVisible();
  await finishRound(north, game);
  await button(page, "Next round").click();
  const { seats } = await north.look(game);
  const lowest = Math.min(...seats.map(({ score }) => score));
  const nearest = seats.findIndex(({ score }) => score === lowest);
  const names = page.getByRole("list", { name: "Seats" }).locator(".name");
  const name = nearest ? `Bot ${await names.nth(nearest).textContent()}` : "you";
  await expect(main(page)).toContainText(new RegExp(`Nearest: ${name}.*, on ${signed(lowest)}\\.`));
  await inspect(page, "target", hand(page));

  const short = await north.autoplay(
    await north.open({ bots: 3, rules: { scoring: "cards" }, target: 1 }),
  );
  const worst = signed(Math.min(...short.seats.map(({ score }) => score)));
  await page.goto(`/games/${short.id}`);
  await expect(main(page)).toContainText(
    `fell to ${worst}, and the game ends at −1. The highest total wins.`,
  );

  const far = await north.autoplay(await north.open({ bots: 3, target: 1000, rounds: 2 }));
  await page.goto(`/games/${far.id}`);
  await expect(main(page)).toContainText("Nobody reached +1,000 in 2 rounds");
});

test("a win with cards in hand is put down to being the last one in", async ({ visit, guest }) => {
  const players = [await guest("North"), await guest("East"), await guest("South")];
  const deck = SUIT_EACH.hands.flat();
  const middle = deck.filter((card) => "5678".includes(card[0]) || /^9[CD]/.test(card));
  const rest = deck.filter((card) => !middle.includes(card));
  const deal = { dealer: 2, hands: [middle, rest.slice(0, 17), rest.slice(17)] };
  let game = await players[0].open({ players: 3, rules: { variant: "shichi_narabe" }, deal });
  for (const player of players.slice(1)) game = await player.join(game);
  while (game.turn) {
    const { seat } = game.turn;
    const move = seat === 0 && game.seats[0].passes_left === 0 ? { card: "6C" } : { pass: true };
    game = await players[seat].call("POST", `/games/${game.id}/moves`, move);
  }

  const page = await visit(`/games/${game.id}`, players[1]);
  await expect(main(page)).toContainText("Everyone else went bust, so North was the last one in.");
  await expect(main(page)).toContainText("1st, as the last one in, with 13 cards left");
});
