// A tournament's seeds are bound by its commitment, and absence wins nothing.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import type { Player } from "../support/player.js";
import { button, confirm, dialog, heading, main } from "../support/table.js";

/** The first of the entrants runs it. Its first stage has begun. */
async function begin(entrants: Player[], settings: Partial<Api.NewTournament>) {
  const body = { name: "Cup", rounds: 1, advance: "manual", ...settings };
  const { id } = await entrants[0].call<Api.Tournament>("POST", "/tournaments", body);
  const path = `/tournaments/${id}`;
  for (const entrant of entrants) await entrant.call("POST", `${path}/join`, { entropy: "salt" });
  await entrants[0].call("POST", `${path}/advance`);
  return path;
}

async function tableOf(player: Player, path: string) {
  const { you } = await player.call<Api.Tournament>("GET", path);
  return player.look({ id: you?.game_id ?? "" });
}

async function expectFinding(page: Page, ...texts: string[]) {
  await button(page, "Verify this deal").click();
  for (const text of texts) await expect(main(page)).toContainText(text);
}

test("a tournament's deal is verified only against the tournament's commitment", async ({
  visit,
  guest,
}) => {
  const players = [await guest("Ada"), await guest("Bob")];
  const [ada, bob] = players;
  const path = await begin(players, { stages: 2, rounds: 2 });
  let game = await tableOf(ada, path);
  while (game.round === 1)
    game = await ((await ada.look(game)).you?.my_turn ? ada : bob).move(game);
  const page = await visit(`/games/${game.id}/replay`, ada);
  const UNCHECKED = "The deal cannot be fully checked.";
  await expectFinding(page, UNCHECKED, "cannot be checked until stage 1 has ended");
  await inspect(page, "deal-unchecked");

  const read = () => ada.call<Api.Tournament>("GET", path);
  const playStage = async (stage: number) => {
    const { id } = await tableOf(ada, path);
    await ada.call("PATCH", `/games/${id}/seat`, { autoplay: "all" });
    await bob.autoplay({ id });
    await expect.poll(async () => (await read()).revealed?.stage).toBe(stage);
    return id;
  };
  await playStage(1);
  await expectFinding(page, "The deal is verified.", `${(await read()).commitment}`);
  await ada.call("POST", `${path}/advance`);
  for (const id of [await playStage(2), game.id]) {
    await page.goto(`/games/${id}/replay?round=2`);
    await expectFinding(page, "The deal is verified.", "✓ The stage’s seed gives this table");
  }
  await inspect(page, "deal-of-tournament");

  const real = await read();
  const forgeries = [
    [{ commitment: "0".repeat(64) }, "does not match.", "False: The stage’s seed matches"],
    [{ commitment: null, revealed: null }, UNCHECKED, "the tournament has no commitment"],
    [{ revealed: { stage: 2, seed: "0" } }, "does not match.", "False: The stage’s seed gives"],
  ] as const;
  for (const [change, ...texts] of forgeries) {
    const json = { ...real, ...change };
    await page.route(`**/v1${path}`, (route) => route.fulfill({ json }), { times: 1 });
    await expectFinding(page, ...texts);
  }
  const hidden = { status: 404, json: { code: "not_found" } };
  await page.route(`**/v1${path}`, (route) => route.fulfill(hidden));
  await expectFinding(page, UNCHECKED, "you cannot see the tournament");
});

test("an entrant's entropy is drawn after the page has the commitment", async ({
  visit,
  guest,
}) => {
  const olga = await guest("Olga");
  const made = await olga.call<Api.Tournament>("POST", "/tournaments", { name: "Cup" });
  const page = await visit("/", await guest("Ada"));
  const seen = page.waitForResponse(/\/tournament-invites\/[\w-]+$/);
  await page.goto(`/enter/${made.invite_code}`);
  expect((await (await seen).json()).commitment).toMatch(/^[0-9a-f]{64}$/);
  await button(page, "Enter the tournament").waitFor();
  await page.evaluate("crypto.getRandomValues = (bytes) => bytes.fill(7)");
  const sent = page.waitForRequest(/\/join$/);
  await button(page, "Enter the tournament").click();
  expect((await sent).postDataJSON()).toEqual({ entropy: "07".repeat(16) });
});

test("removing whom the last table waits for ends the tournament", async ({ visit, guest }) => {
  const [olga, bob] = [await guest("Olga"), await guest("Bob")];
  const path = await begin([olga, bob], { stages: 1 });
  await olga.call("PATCH", `/games/${(await tableOf(olga, path)).id}/seat`, { autoplay: "all" });
  const page = await visit(path, olga);
  await button(page, "Remove Bob").click();
  await expect(dialog(page)).toContainText("a bot takes their seat at once");
  await inspect(page, "remove-entrant");
  await confirm(page, "Remove");
  await expect(main(page)).toContainText(/Won by .Olga|Finished, with no winner/);
  await expect(page.getByRole("row").filter({ hasText: "Bob" })).toContainText("removed");
  await expect(button(page, "Remove Olga")).toHaveCount(0);
});

test("entrants who never move are called the winners of nothing", async ({
  visit,
  guest,
  missTurn,
}) => {
  const players = [await guest("Ada"), await guest("Bob"), await guest("Cy")];
  // With no bot at the table, one of them must have the top score.
  const path = await begin(players, { stages: 1, table_size: 3 });
  const game = await tableOf(players[0], path);
  // After two turns each, autoplay plays the rest.
  for (let turn = 0; turn < 6; turn++) await missTurn(players[0], game);

  const page = await visit(path);
  await expect(main(page)).toContainText("Finished, with no winner");
  const result = /^Everyone forfeited, so nobody wins/;
  await expect(page.getByText(result)).toBeVisible();
  await expect(page.locator(".rank")).toHaveCount(3);
  await expect(page.locator(".rank[data-rank]")).toHaveCount(0);
  await inspect(page, "no-winner");
  await page.getByText(result).click();
  await expect(heading(page, result)).toBeVisible();
  await inspect(page, "absent-result");
});
