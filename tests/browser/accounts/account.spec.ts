// Accounts, the list of games, history, tokens and webhooks.

import { expect, test } from "../support/fixtures.js";
import { startReceiver } from "../support/receiver.js";
import { button, hand } from "../support/table.js";

test("a guest who signs up keeps their games, and can be invited by name", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  await north.open({ name: "Slow", bots: 3 });
  const username = north.session.user.username.replace("guest", "north");
  const enter = async (path: string, action: string, player?: typeof north) => {
    const page = await visit(path, player);
    await page.getByLabel("Username").fill(username);
    await page.getByLabel("Password").fill("seven of diamonds");
    await button(page, action).click();
    if (player) await button(page, "Go on").click();
    await expect(page).toHaveTitle("(1) My games · Sevens");
    return page;
  };
  await enter("/sign-up", "Sign up", north);
  const page = await enter("/sign-in", "Sign in");

  const host = await visit("/new", await guest("East"));
  await host.getByText("More settings").click();
  await host.getByLabel("Table name").fill("Family");
  await host.getByLabel("Of which bots").selectOption("2");
  await host.getByLabel("Invite by username").fill("nobody-at-all");
  await button(host, "Open the table").click();
  await expect(host.getByLabel("Invite by username")).toHaveAttribute("aria-invalid", "true");
  await host.getByLabel("Invite by username").fill(username);
  await button(host, "Open the table").click();
  await north.open({ name: "Urgent", bots: 3, turn_seconds: 3600 });

  await expect(page).toHaveTitle("(3) My games · Sevens");
  const games = page.getByRole("main").getByRole("listitem");
  await expect(games).toHaveText([/^Urgent.*Your turn/, /^Slow.*Your turn/, /^Family.*invited/]);
  await games.last().getByRole("link").click();
  await button(page, "Join this table").click();
  await expect(hand(host)).toHaveCount(13);
});

test("a finished game can be stepped through, and its deals verified", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({
    players: 5,
    bots: 4,
    rounds: 2,
    entropy: "luck",
    visibility: "public",
    autoplay: "all",
  });
  await expect.poll(async () => (await north.look(game)).status).toBe("finished");
  const page = await visit(`/games/${game.id}/replay`);
  const held = page.getByRole("list", { name: "Hands" }).getByRole("img");
  await expect(held).toHaveCount(52);
  await button(page, "Next").click();
  await expect(held).toHaveCount(51);
  await expect(page).toHaveURL(/round=1&move=1$/);

  for (const round of ["2", "1"]) {
    await page.getByRole("combobox", { name: "Round" }).selectOption(round);
    await expect(page).toHaveURL(new RegExp(`round=${round}&move=0$`));
    await expect(page.getByRole("table", { name: `Result of round ${round}` })).toBeVisible();
    await button(page, "Verify this deal").click();
    await expect(page.getByText("The deal is verified.")).toBeVisible();
  }

  const forged = await north.call<Api.Record>("GET", `/games/${game.id}/record`);
  forged.rounds[0].hands?.reverse();
  await page.route("**/record", (route) => route.fulfill({ json: forged }));
  await page.reload();
  await button(page, "Verify this deal").click();
  await expect(page.getByText("The deal does not match.")).toBeVisible();
});

test("the ledger lists and plots the balance", async ({ visit, guest }) => {
  const north = await guest("North");
  await north.finish(await north.open({ bots: 3 }));
  const { items } = await north.call<Api.Page<Api.LedgerEntry>>("GET", "/me/ledger");
  const page = await visit("/ledger", north);
  await expect(page.getByRole("row")).toHaveCount(items.length + 1);
  const name = `Balance, from 10,000 to ${items[0].balance_after.toLocaleString("en")} chips`;
  await expect(page.getByRole("img", { name })).toBeVisible();
});

test("tokens and webhooks can be made and removed", async ({ visit, guest, server }) => {
  const page = await visit("/developer", await guest("North"));
  await page.getByLabel("Token name").fill("My bot");
  await button(page, "Create token").click();
  const token = await page.getByLabel("Your token").inputValue();
  expect(await server.call(token, "GET", "/me")).toMatchObject({ display_name: "North" });
  await button(page, "Revoke My bot").click();
  await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
  await expect(page.getByText("My bot")).toHaveCount(0);
  await expect(server.call(token, "GET", "/me")).rejects.toThrow("unauthenticated");

  // The server itself stands in for a receiver: any answer makes a delivery.
  await page.getByLabel("Address").fill(`http://127.0.0.1:${new URL(server.url).port}/v1/hook`);
  await button(page, "Add webhook").click();
  await expect(page.getByLabel("signing secret")).toHaveValue(/^whsec_/);
  await button(page, "Send a test").click();
  await expect(async () => {
    await button(page, "Deliveries").click();
    await expect(page.getByRole("table")).toContainText("ping", { timeout: 500 });
  }).toPass();
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(button(page, "Send a test")).toBeHidden();
});

test("an address that is added again is replaced, and not doubled", async ({ visit, guest }) => {
  const [north, { origin }] = [await guest("North"), await startReceiver()];
  const page = await visit("/notices", north);
  await expect(page.getByLabel("Address")).toHaveAccessibleDescription(/names its player/);
  for (const service of ["Slack", "Discord"]) {
    await page.getByLabel("Service").selectOption(service);
    await page.getByLabel("Address").fill(`${origin}/channel`);
    await button(page, "Add address").click();
    await expect(page.locator(".entry strong")).toHaveText([new RegExp(`^${service} at`)]);
  }

  await page.goto("/developer");
  const secret = page.getByLabel("signing secret");
  const add = async () => {
    await page.getByLabel("Address").fill(`${origin}/program`);
    await button(page, "Add webhook").click();
  };
  await add();
  const first = await secret.inputValue();
  await add();
  await expect(secret).not.toHaveValue(first);
  await expect(button(page, "Deliveries")).toHaveCount(1);
});
