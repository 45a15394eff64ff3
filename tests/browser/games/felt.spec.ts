// What the felt tells a player during play, in words and in sounds.

import type { Page } from "@playwright/test";
import { DESKTOP, expect, PHONE, SIDEWAYS, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { SUIT_EACH } from "../support/player.js";
import { button, hand, heading, listing, main, playTurn, setHidden } from "../support/table.js";

const seats = (page: Page) => page.getByRole("list", { name: "Seats" });
const remark = (page: Page) => page.locator(".remark").getByRole("status");

/** Seat 1 has only cards that wait for those of seat 0. */
const BLOCKED = {
  dealer: 3,
  hands: [
    "6D 7D 8D KD 2C 3C 4C 5C 6C 7C 8C 9C TC".split(" "),
    "2D 3D 4D 5D 9D TD JD QD AD JC QC KC AC".split(" "),
    ...SUIT_EACH.hands.slice(2),
  ],
};

async function expectReason(page: Page, card: string, reason: string) {
  // Playwright would wait for a card that is marked as disabled, which a finger does not.
  await button(page, `Play ${card}`).click({ force: true, position: { x: 10, y: 20 } });
  await expect(remark(page)).toHaveText(reason);
}

test("a tap on a card that does not fit says why", async ({ visit, guest }) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await east.join(await north.open({ deal: BLOCKED, rules: { ace: "low" } }));
  await north.start(game);
  const page = await visit(`/games/${game.id}`, north);
  await expectReason(page, "7 of clubs", "The round must open with the 7 of diamonds.");
  await playTurn(page);
  await expect(main(page)).toContainText("East to play");
  await expect(remark(page)).toBeEmpty();
  await expectReason(page, "6 of diamonds", "It is not your turn yet: East is to play.");

  await east.move(game);
  await expect(button(page, "Play 6 of diamonds")).toBeEnabled();
  await expectReason(
    page,
    "2 of clubs",
    "The 2 of clubs must wait until the 7 of clubs opens its row.",
  );
  await expectReason(
    page,
    "king of diamonds",
    "The king of diamonds must wait: that side of its row needs the 8 of diamonds next.",
  );
  await inspect(page, "misfit", hand(page), remark(page));
  expect(await north.ownMoves(game)).toHaveLength(1);
});

test("a card beyond a gap says which gap", async ({ visit, guest }) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const rules = { variant: "shichi_narabe" } as const;
  const game = await east.join(await north.open({ deal: BLOCKED, rules }));
  await north.start(game);
  for (const move of [{ pass: true }, { pass: true }, { pass: true }, { card: "6C" }]) {
    await north.call("POST", `/games/${game.id}/moves`, move);
    await east.move(game);
  }
  const page = await visit(`/games/${game.id}`, north);
  await expect(main(page)).toContainText("Shichi Narabe · How to play");
  await expectReason(page, "4 of clubs", "The 4 of clubs must wait for the 5 of clubs.");
  await expectReason(
    page,
    "king of diamonds",
    "The king of diamonds must wait until the gap at the 8 of diamonds is filled.",
  );
});

test("bots have names and faces of their own, which nobody can borrow", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ players: 8, bots: 6, visibility: "public" });
  const room = await visit(`/games/${game.id}`);
  await expect(seats(room)).toContainText("Bot ");
  const full = await seats(room)
    .getByText(/^Bot \w+$/)
    .allTextContents();
  const names = full.map((name) => name.slice("Bot ".length));
  expect(new Set(names).size).toBe(6);

  const mimic = await guest(names[0]);
  await mimic.join(game);
  for (const page of [room, await visit(`/games/${game.id}`, north)]) {
    await expect(seats(page).locator(".name")).toHaveText([
      /North|You/,
      ...names,
      `${names[0]} #${mimic.username.slice(-4)}`,
    ]);
    await expect(seats(page).getByText("normal bot")).toHaveCount(6);
    const faces = await seats(page)
      .locator(".avatar svg")
      .evaluateAll((all) => all.map((face) => face.innerHTML));
    expect(new Set(faces).size).toBe(6);
  }
});

test("a game against bots has no number, far-off clock or recovery panel", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  const page = await visit(`/games/${game.id}`, north);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Against the bots");
  await expect(main(page).getByRole("link", { name: "How to play" })).toBeInViewport();
  await expect(page.getByRole("timer")).toHaveCount(0);
  await expect(heading(page, "Keep a way back in")).toHaveCount(0);
  await expect(page.getByLabel("Autoplay")).toHaveAccessibleDescription(/others can tell/);

  const [, a, b, c] = await seats(page).locator(".name").allTextContents();
  await page.getByRole("link", { name: "My games" }).click();
  await expect(listing(page, `Against bots ${a}, ${b}, and ${c}`)).not.toContainText("left");
});

test("leaving a waiting room is not in the game's log", async ({ visit, guest }) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await north.open({ deal: SUIT_EACH, visibility: "public" });
  await east.leave(await east.join(game));
  await east.join(game);
  await north.start(game);
  await north.move(game);
  const page = await visit(`/games/${game.id}`, east);
  await expect(page.getByRole("log")).toContainText("North played the 7 of diamonds");
  await expect(main(page)).not.toContainText("You left");
  await north.leave(game);
  await expect(page.getByRole("log")).toContainText("North left");
});

test("the first turn has a card in focus", async ({ visit, guest }) => {
  const north = await guest("North");
  await north.open({ name: "Keys", bots: 3, deal: SUIT_EACH });
  const page = await visit("/games", north, { viewport: DESKTOP });
  await listing(page, "Keys").getByRole("link").press("Enter");
  await expect(button(page, "Play 7 of diamonds")).toBeFocused();
  await page.reload();
  await expect(button(page, "Play 7 of diamonds")).toBeFocused();
});

test("scores can be read, and large text breaks no number", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ players: 8, bots: 7, rounds: 2, stake: 90 });
  while ((await north.move(game)).round === 1);
  const page = await visit(`/games/${game.id}`, north);
  const brokenNumbers = () =>
    page.locator(".felt").evaluate((felt) => {
      const texts = document.createTreeWalker(felt, NodeFilter.SHOW_TEXT);
      const broken: string[] = [];
      for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        for (const { 0: number, index } of text.textContent?.matchAll(/[+−]?\d+(,\d+)*/g) ?? []) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + number.length);
          if (range.getClientRects().length > 1) broken.push(number);
        }
      }
      return broken;
    });
  const setTextSize = (size: string) =>
    page.locator("html").evaluate((root, size) => root.style.setProperty("font-size", size), size);

  await setTextSize("200%");
  await expect(button(page, "Next round")).toBeVisible();
  expect(await brokenNumbers()).toEqual([]);
  await button(page, "Next round").click();
  await expect(hand(page).first()).toBeVisible();
  expect(await brokenNumbers()).toEqual([]);
  await setTextSize("100%");
  const size = await page
    .locator(".score")
    .first()
    .evaluate((score) => Number.parseFloat(getComputedStyle(score).fontSize));
  expect(size).toBeGreaterThanOrEqual(14);
});

test("a hint is one sentence, which marks equals alike and a pass, and moves nothing off a phone", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, rules: { variant: "shichi_narabe" }, deal: SUIT_EACH });
  const page = await visit(`/games/${game.id}`, north);
  // The search's figures are not the page's to choose, so these stand in for them.
  for (const [[six, eight, pass], sentence, marks, viewport] of [
    [[3, 1, 0], "The expert would play the 6 of diamonds.", ["6D Best"], PHONE],
    [
      [3, 2.9, 0],
      "The 6 of diamonds and the 8 of diamonds are about equally good.",
      ["6D Equal", "8D Equal"],
      SIDEWAYS,
    ],
    [[1, 0, 3], "The expert would pass.", ["pass Best"], PHONE],
  ] as const) {
    const worth = (expected_score: number) => ({ expected_score, standard_error: 0.1 });
    const options = [
      { card: "6D", move: { card: "6D" }, ...worth(six) },
      { card: "8D", move: { card: "8D" }, ...worth(eight) },
      { card: null, move: { pass: true }, ...worth(pass) },
    ].sort((a, b) => b.expected_score - a.expected_score);
    const json = { version: game.version, options };
    await page.route("**/hint", (route) => route.fulfill({ json }));
    await page.setViewportSize(viewport);
    await page.reload();
    await button(page, "Hint").click();
    await expect(remark(page)).toHaveText(sentence);
    const marked = await page
      .locator(".hinted")
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.key ?? "pass"} ${dataset.mark}`));
    expect(marked).toEqual(marks);
    for (const part of [remark(page), page.locator(".board"), page.locator(".hand")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  }
});

test("a hint that is asked for offline says so, and comes later", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.move(await north.open({ bots: 3, deal: SUIT_EACH }));
  const page = await visit(`/games/${game.id}`, north);
  await expect(button(page, "Hint")).toBeVisible();
  await page.context().setOffline(true);
  await button(page, "Hint").click();
  await expect(remark(page)).toContainText("There is no connection.");
  await page.context().setOffline(false);
  await expect(button(page, "Figures")).toBeVisible();
});

test("cards, turns and wins are heard, unless they are old news or the sound is off", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, deal: SUIT_EACH });
  const page = await visit("/", north);
  // A machine with no speaker may never start a context, so this one says that it has started.
  await page.addInitScript(`
    window.notes = [];
    Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
    window.OscillatorNode = class extends OscillatorNode {
      constructor(audio, options) { super(audio, options); notes.push(options.frequency); }
    };`);
  await page.goto(`/games/${game.id}`);
  const heard = () => page.evaluate<number[]>("notes.splice(0)");
  const untilTurn = async (cards: number) => {
    await expect(hand(page)).toHaveCount(cards);
    await expect(page.getByText("Your turn", { exact: true })).toBeVisible();
  };
  await untilTurn(13);
  expect(await heard()).toEqual([]);
  await playTurn(page);
  await untilTurn(12);
  const [tap, chime, fanfare] = [520, 880, 1047];
  expect(await heard()).toEqual(expect.arrayContaining([tap, chime]));

  await setHidden(page, true);
  await north.move(game);
  await setHidden(page, false);
  await untilTurn(11);
  expect(await heard()).toEqual([]);

  const sound = page.getByRole("switch", { name: "Sound" });
  await sound.click();
  await page.reload();
  await expect(sound).not.toBeChecked();
  await playTurn(page);
  await untilTurn(10);
  expect(await heard()).toEqual([]);

  await sound.click();
  await north.finish(game);
  await expect(heading(page, "You win the game")).toBeVisible();
  expect(await heard()).toContain(fanfare);
});
