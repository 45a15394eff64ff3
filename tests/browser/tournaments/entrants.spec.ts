// What a tournament tells an entrant: where to go next, why they are out, and why it ended.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { startReceiver } from "../support/receiver.js";
import { button, confirm, hand, heading, listing, main, setHidden } from "../support/table.js";
import { Cup } from "../support/tournament.js";

const REMOVED = "You have been removed from this tournament.";
const WITHDRAWN = "You were withdrawn from this tournament, because you missed a whole game.";

const rows = (page: Page) => page.getByRole("table", { name: "Standings" }).locator("tbody tr");

/** Stops the page's timers, at a time that is near enough to the server's to be taken for it. */
async function stopTimers(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(Date.now());
}

test("the next table is reached from a game that is still at an early result", async ({
  visit,
  guest,
}) => {
  const [ada, bob] = [await guest("Ada"), await guest("Bob")];
  const cup = await Cup.open(ada, [ada, bob], { rounds: 3 });
  await cup.advance();
  const page = await visit(`/games/${(await cup.tableOf(ada)).id}`, ada, {
    reducedMotion: "no-preference",
  });
  await expect(hand(page).first()).toBeVisible();
  await cup.playStage(ada, bob);
  await cup.advance();
  await expect(page).toHaveURL(`/games/${(await cup.tableOf(ada)).id}`);
});

test("the next table is heard of with no polling, and reached before its clock starts", async ({
  visit,
  guest,
}) => {
  const [ada, bob] = [await guest("Ada"), await guest("Bob")];
  const cup = await Cup.open(ada, [ada, bob]);
  await cup.advance();
  const first = await cup.tableOf(ada);
  await cup.playStage(ada, bob);
  const pages = [await visit("/", ada), await visit("/", ada), await visit("/", ada)];
  const paths = [`/games/${first.id}`, `/games/${first.id}/replay`, cup.path];
  for (const [index, page] of pages.entries()) {
    await stopTimers(page);
    const asked = page.waitForResponse(`**/v1${cup.path}`);
    await page.goto(paths[index]);
    await asked;
    await heading(page, /Cup/).waitFor();
  }
  await cup.advance();
  const next = await cup.tableOf(ada);
  await expect(pages[2]).toHaveURL(`/games/${next.id}`);
  for (const page of pages.slice(0, 2)) {
    await expect(main(page)).toContainText("Your next table has started. Taking you there…");
    await page.clock.runFor(5000);
    await expect(page).toHaveURL(`/games/${next.id}`);
  }
});

test("a result does not linger once the next table has been open for a while", async ({
  visit,
  guest,
}) => {
  const [ada, bob] = [await guest("Ada"), await guest("Bob")];
  const cup = await Cup.open(ada, [ada, bob]);
  await cup.advance();
  const first = await cup.tableOf(ada);
  await cup.playStage(ada, bob);
  const page = await visit("/", ada);
  await stopTimers(page);
  await page.goto(`/games/${first.id}`);
  await expect(main(page)).toContainText("Stage 1 of 3 is over");
  await setHidden(page, true);
  await cup.advance();
  const next = await cup.tableOf(ada);
  const json = { ...next, created_at: new Date(Date.now() - 60_000).toISOString() };
  await page.route(`**/v1/games/${next.id}`, (route) => route.fulfill({ json }));
  await setHidden(page, false);
  await expect(main(page)).toContainText("Taking you there…");
  await page.clock.runFor(1);
  await expect(page).toHaveURL(`/games/${next.id}`);
});

test("someone withdrawn for absence is told why, and how to come back", async ({
  visit,
  guest,
  missTurn,
}) => {
  const [ada, bob] = [await guest("Ada"), await guest("Bob")];
  const cup = await Cup.open(ada, [bob], { visibility: "private" });
  await cup.enter(ada, "all");
  await cup.advance();
  const game = await cup.tableOf(bob);
  for (const _ of [1, 2]) await missTurn(bob, game);
  await cup.playStage();

  const page = await visit(`/games/${game.id}`, bob);
  const told = `${WITHDRAWN} Enter again to play from stage 2, with your points kept.`;
  await expect(main(page)).toContainText(told);
  await expect(main(page)).toContainText("you forfeited this game");
  await expect(heading(page, /You (win|share)/)).toHaveCount(0);
  await inspect(page, "withdrawn-result");
  for (const path of ["/games", "/tournaments"]) {
    await page.goto(path);
    await expect(heading(page, "Tournaments that you are out of")).toBeVisible();
    await expect(main(page).locator(`a[href="${cup.path}"]`)).toContainText(told);
  }
  await expect(heading(page, "Yours")).toHaveCount(0);
  await inspect(page, "withdrawn-listed");

  await listing(page, "Cup").getByRole("link").click();
  await button(page, "Enter again").waitFor();
  await expect(main(page)).toContainText(told);
  await expect(main(page)).toContainText("1\u00a0still\u00a0in");
  await inspect(page, "withdrawn", page.getByText(told));
  await button(page, "Enter again").click();
  await expect(main(page)).toContainText("You are entered.");
  await expect(main(page)).not.toContainText(WITHDRAWN);
  await expect(rows(page).filter({ hasText: "Bob" })).not.toContainText("withdrawn");
});

test("a withdrawal becomes a notification, which a look at the tournament closes", {
  tag: "@notifications",
}, async ({ visit, user, server, missTurn }) => {
  const [ada, bob, receiver] = [await user("Ada"), await user("Bob"), await startReceiver()];
  const types = ["tournament_withdrawn"];
  await bob.call("POST", "/me/webhooks", { url: receiver.origin, types, delay_seconds: 0 });
  const cup = await Cup.open(ada, [bob]);
  await cup.enter(ada, "all");
  await cup.advance();
  const game = await cup.tableOf(bob);
  for (const _ of [1, 2]) await missTurn(bob, game);
  await expect.poll(() => receiver.received.length).toBe(1);

  // The table's security policy would not let the test name a script, so it starts on another page.
  const page = await visit("/healthz", bob, {
    baseURL: server.secureUrl,
    permissions: ["notifications"],
  });
  const started = page.context().waitForEvent("serviceworker");
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("/service-worker.js");
    await navigator.serviceWorker.ready;
  });
  const worker = await started;
  await worker.evaluate(`new Promise((waitUntil) => {
    const push = new PushEvent("push", { data: ${JSON.stringify(String(receiver.received[0].body))} });
    dispatchEvent(Object.assign(push, { waitUntil }));
  })`);
  const shown = () =>
    worker.evaluate(
      "registration.getNotifications().then((all) => all.map(({ tag, body }) => [tag, body]))",
    );
  expect(await shown()).toEqual([[cup.path, expect.stringMatching(/^You were withdrawn.*again/)]]);
  await page.goto(cup.path);
  await expect.poll(shown).toEqual([]);
});

test("someone out of a private tournament is told how, on going back to it", async ({
  visit,
  guest,
}) => {
  const [olga, ada] = [await guest("Olga"), await guest("Ada")];
  const cup = await Cup.open(olga, [ada], { visibility: "private" });
  const page = await visit(cup.path, ada);
  await button(page, "Leave the tournament").click();
  await confirm(page, "Leave the tournament");
  await expect(main(page)).toContainText(/^CupYou left this tournament\./);
  await page.getByRole("link", { name: "Other tournaments" }).click();
  await heading(page, "Open to all").waitFor();
  await page.goBack();
  await expect(main(page)).toContainText(/^CupYou left this tournament\./);
  await inspect(page, "left-tournament");

  await page.getByRole("link", { name: "Enter again" }).click();
  await button(page, "Enter the tournament").click();
  await expect(page).toHaveURL(cup.path);
  await button(page, "Leave the tournament").waitFor();
  await cup.remove(ada);
  for (const path of [null, cup.link, `${cup.path}/standings`]) {
    if (path) await page.goto(path);
    await expect(main(page)).toContainText(REMOVED);
    await expect(main(page)).not.toContainText(/Enter (again|the)|sign in/i);
  }
  await cup.end();
  await page.goto(cup.link);
  await expect(main(page)).toContainText(REMOVED);
});

test("someone removed in or after a game is told so there, and is not asked back", async ({
  visit,
  guest,
}) => {
  const [olga, ada, bob] = [await guest("Olga"), await guest("Ada"), await guest("Bob")];
  const cup = await Cup.open(olga, [ada, bob]);
  await cup.advance();
  const path = `/games/${(await cup.tableOf(ada)).id}`;
  const [during, after] = [await visit(path, ada), await visit(path, bob)];
  await expect(hand(during).first()).toBeVisible();
  await cup.remove(ada);
  await expect(main(during)).toContainText(REMOVED);
  await expect(main(during)).not.toContainText("You left. ");

  await cup.playStage(bob);
  await cup.remove(bob);
  await expect(main(after)).toContainText(`${REMOVED} You cannot enter it again.`);
  await expect(after.getByRole("link", { name: /^See the standings/ })).toHaveText(
    "See the standings",
  );
});

test("a latecomer keeps their typed name, has a rank, and hears why it ended", async ({
  visit,
  guest,
}) => {
  const [olga, ada, bob] = [await guest("Olga"), await guest("Ada"), await guest("Bob")];
  const cup = await Cup.open(olga, [ada, bob]);
  const page = await visit(cup.link);
  await page.getByLabel("Your name").fill("Late");
  await cup.advance();
  await expect(main(page)).toContainText("you will play from stage 2.");
  await expect(page.getByLabel("Your name")).toHaveValue("Late");
  await expect(page.getByLabel("Your name")).toBeFocused();
  await button(page, "Enter the tournament").click();
  await expect(rows(page).locator(".rank")).toHaveText(["", "", ""]);

  await cup.end();
  await expect(main(page)).toContainText("No further stage will start");
  await cup.playStage(ada, bob);
  await expect(main(page)).toContainText("The organiser ended it early.");
  const { items } = await olga.call<Api.Page<Api.Standing>>("GET", `${cup.path}/standings`);
  await expect(rows(page).locator(".rank")).toHaveText(items.map(({ rank }) => `Rank ${rank}`));
  await expect(rows(page).filter({ hasText: "Late" })).toContainText("no games");
  await inspect(page, "ended-early");
  await page.goto("/tournaments");
  await expect(main(page).locator(`a[href="${cup.path}"]`).first()).toContainText("ended it early");
});

test("a tournament that too few entered says so", async ({ visit, guest, setClock }) => {
  const [olga, starts_at] = [await guest("Olga"), new Date(Date.now() + 3_600_000).toISOString()];
  const cup = await Cup.open(olga, [olga], { starts_at });
  const page = await visit(cup.path, olga);
  setClock(starts_at);
  await expect(main(page)).toContainText("Called offIt could not go on with fewer than two");
});

test("someone removed from a private tournament that they saw only in a list is told", async ({
  visit,
  guest,
}) => {
  const [olga, ada] = [await guest("Olga"), await guest("Ada")];
  const cup = await Cup.open(olga, [ada], { visibility: "private" });
  const page = await visit("/tournaments", ada);
  await page.locator(`a[href="${cup.path}"]`).waitFor();
  await cup.remove(ada);
  await page.goto(cup.path);
  await expect(main(page)).toContainText(REMOVED);
});
