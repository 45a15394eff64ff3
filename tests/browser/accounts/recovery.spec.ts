// Whatever happens to the page, the network or the server, the game goes on and no card is played twice.

import { createHmac } from "node:crypto";
import { expect, test } from "../support/fixtures.js";
import { SUIT_EACH } from "../support/player.js";
import {
  button,
  choices,
  gameOn,
  hand,
  loseAnswer,
  playerOn,
  playTurn,
  setHidden,
} from "../support/table.js";

test("a game goes on through a reload and a restart of the server @firefox", async ({
  visit,
  guest,
  server,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  const page = await visit(`/games/${game.id}`, north);
  await playTurn(page);
  await page.reload();
  await expect(hand(page)).toHaveCount(12);

  await server.stop();
  try {
    await button(page, "Play 8 of diamonds").click();
    await expect(page.getByText("Reconnecting…")).toBeVisible();
  } finally {
    await server.start();
  }
  await expect(button(page, "Play 9 of diamonds")).toBeEnabled();
  await expect(page.getByText("Reconnecting…")).toBeHidden();
  expect((await north.ownMoves(game)).map(({ card }) => card)).toEqual(["7D", "8D"]);

  // The page asks for none of these moves, so it is listening again.
  await north.finish(game);
  await expect(button(page, "Rematch")).toBeVisible();
});

test("a move whose answer is lost is sent again, and counts once", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  const page = await visit(`/games/${game.id}`, north);
  await loseAnswer(page, "POST");

  const replay = page.waitForResponse((response) => "idempotent-replayed" in response.headers());
  await button(page, "Play 7 of diamonds").click();
  await replay;
  await expect(choices(page)).toHaveCount(2);
  expect(await north.ownMoves(game)).toHaveLength(1);
});

test("a sleeping tab cannot play a stale turn, and says what it missed", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  await north.move(game);
  const page = await visit(`/games/${game.id}`, north);
  await button(page, "Got it").click();
  await page.route("**/v1/me/games*", (route) => route.abort());
  await setHidden(page, true);
  await north.move(game);

  // This card is legal on the new turn too, so only the version stands in its way.
  const answer = page.waitForResponse(/\/moves$/);
  await button(page, "Play 8 of diamonds").click();
  expect((await answer).status()).toBe(409);

  await setHidden(page, false);
  await expect(page.getByRole("list", { name: "Missed moves" }).getByRole("listitem")).toHaveText([
    /You played the 6 of diamonds/,
    /^Bot .* clubs/,
    /^Bot .* hearts/,
    /^Bot .* spades/,
  ]);
  await expect(button(page, "Play 5 of diamonds")).toBeEnabled();
  expect(await north.ownMoves(game)).toHaveLength(2);
});

test("two tabs follow each other, and share a session as its tokens expire", async ({
  visit,
  guest,
  server,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  const first = await visit(`/games/${game.id}`, north);
  const second = await first.context().newPage();
  await second.goto(first.url());

  const [header, claims] = north.session.access_token.split(".");
  const past = { ...JSON.parse(Buffer.from(claims, "base64url").toString()), exp: 1 };
  const signed = `${header}.${Buffer.from(JSON.stringify(past)).toString("base64url")}`;
  const expired = `${signed}.${createHmac("sha256", server.secretKey).update(signed).digest("base64url")}`;
  await expect(server.call(expired, "GET", "/me")).rejects.toThrow("token_expired");

  for (const [turn, page] of [first, second, second, first].entries()) {
    await expect(hand(page)).toHaveCount(13 - turn);
    await page.evaluate((access_token) => {
      const session = JSON.parse(localStorage["sevens.session"]);
      localStorage["sevens.session"] = JSON.stringify({ ...session, access_token });
    }, expired);
    await choices(page).first().click();
    for (const each of [first, second]) await expect(hand(each)).toHaveCount(12 - turn);
  }
  expect(await north.ownMoves(game)).toHaveLength(4);
});

test("hidden tabs leave the browser's six connections free", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  let page = await visit(`/games/${game.id}`, north);
  for (let hidden = 0; hidden < 6; hidden++) {
    await expect(page).toHaveTitle(/^\(1\) Against/);
    await setHidden(page, true);
    page = await page.context().newPage();
    await page.goto(`/games/${game.id}`);
  }
  await playTurn(page);
});

test("someone whose session has ended can still start a game", async ({ visit, guest, server }) => {
  const north = await guest("North");
  await north.call("DELETE", "/sessions/current");
  const page = await visit("/", north);
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  await button(page, "Play against bots").click();
  await gameOn(page);
  expect((await playerOn(page, server)).session.user.id).not.toBe(north.session.user.id);
});
