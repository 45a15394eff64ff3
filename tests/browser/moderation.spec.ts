// Private servers, blocks, reports and ratings.

import { expect, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import { Player, playOut } from "./support/player.js";
import { Server } from "./support/server.js";
import { button, confirm, dialog, main } from "./support/table.js";

test("a private server asks a stranger for its code, and a friend with a link for nothing", async ({
  visit,
}) => {
  const server = new Server({ SEVENS_SIGNUP_CODE: "open sesame" });
  try {
    await server.start();
    const options = { baseURL: server.url };
    const stranger = await visit("/sign-up", null, options);
    await stranger.getByLabel("Username").fill("ada");
    await stranger.getByLabel("Password").fill("correct horse battery");
    await stranger.getByRole("button", { name: "Sign up" }).click();
    const dialog = stranger.getByRole("dialog");
    await dialog.getByLabel("Sign-up code").fill("wrong");
    await dialog.getByRole("button", { name: "Go on" }).click();
    await expect(dialog.getByText("You need this server’s code")).toBeVisible();
    await dialog.getByLabel("Sign-up code").fill("Open Sesame");
    await dialog.getByRole("button", { name: "Go on" }).click();
    await expect(stranger.getByRole("link", { name: "Account" }).first()).toBeVisible();

    const host = new Player(
      server,
      await server.call(null, "POST", "/guests", { signup_code: "open sesame" }),
    );
    const friend = await visit(`/join/${(await host.open({})).invite_code}`, null, options);
    await friend.getByRole("button", { name: "Join this table" }).click();
    await expect(friend.getByRole("button", { name: "Leave the table" })).toBeVisible();
    await Promise.all([stranger.close(), friend.close()]);
  } finally {
    await server.remove();
  }
});

test("someone reports a table, and blocks its host from their name", async ({
  server,
  guest,
  visit,
}) => {
  const [ada, pest] = [await guest("Ada"), await guest("Pest")];
  const game = await pest.open({ name: "Rude", invite: [ada.username] });
  const page = await visit(`/games/${game.id}`, ada);
  await page.getByRole("button", { name: "Report this table" }).click();
  await page.getByLabel("What is wrong?").fill("Its name\nis rude");
  await page.getByRole("button", { name: "Send the report" }).click();
  await expect(page.getByText("Reported. Thank you.")).toBeVisible();

  await page.getByRole("link", { name: "Pest" }).click();
  await page.getByRole("button", { name: "Block" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Block" }).click();
  await expect(page.getByRole("button", { name: "Unblock" })).toBeVisible();
  await inspect(page, "blocked");
  expect((await pest.look(game)).declined).toHaveLength(1);

  const refused = await visit(`${server.url}/games/${game.id}`, pest);
  await refused.getByLabel("Keep a seat").fill(ada.username);
  await refused.getByRole("button", { name: "Invite", exact: true }).click();
  await expect(refused.getByText("cannot be invited by you")).toBeVisible();
  await page.goto("/account");
  await page.getByRole("button", { name: `Unblock ${pest.username}` }).click();
  await expect(page.getByText("To block or report someone")).toBeVisible();
});

test("a table says beforehand whether it will count, and its result what it did", async ({
  user,
  visit,
}) => {
  const players = [await user("Ada"), await user("Grace"), await user("Edsger")];
  const finished = await playOut(players, {});
  const page = await visit(`/games/${finished.id}`, players[0]);
  await expect(page.getByText(/^Rating \d+ \([+−]\d+\)$/).first()).toBeVisible();

  const waiting = await players[1].open({ players: 3 });
  await page.goto(`/games/${waiting.id}`);
  await expect(page.getByText("Rated, unless a guest")).toBeVisible();
  for (let games = 1; games < 10; games++) {
    const game = await players[0].open({ players: 3 });
    for (const player of players.slice(1)) await player.join(game);
  }
  await page.reload();
  await expect(page.getByText("not if you sit down, because you and Grace have had")).toBeVisible();
  await page.getByRole("button", { name: "Join this table" }).click();
  await expect(page.getByText("Not rated, because two of its players")).toBeVisible();
});

test("a block empties a waiting seat, and leaves a table of one's own in place of a rematch", async ({
  guest,
  visit,
}) => {
  const [ada, pest, cy] = [await guest("Ada"), await guest("Pest"), await guest("Cy")];
  const played = await playOut([ada, pest, cy], {});
  const waiting = await pest.join(await ada.open({}));
  const page = await visit(`/players/${pest.username}`, ada);
  await button(page, "Block").click();
  await expect(dialog(page)).toContainText("taken off your waiting tables");
  await inspect(page, "blocking");
  await confirm(page, "Block");
  await expect.poll(async () => (await ada.look(waiting)).seats.length).toBe(1);

  const refused = await visit(`/games/${played.id}`, pest);
  await button(refused, "Rematch").click();
  await expect(main(refused)).toContainText("You cannot open a rematch of this game.");
  await inspect(refused, "no-rematch");
  await main(refused).getByRole("link", { name: "New table" }).click();
  await expect(refused).toHaveURL("/new");
});
