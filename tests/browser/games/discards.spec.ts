// Pai Qi: discarding, and who may see a discard.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { type Player, SUIT_EACH } from "../support/player.js";
import {
  button,
  confirm,
  dialog,
  gameOn,
  hand,
  heading,
  link,
  loseAnswer,
  main,
} from "../support/table.js";

const rules = { variant: "pai_qi" } as const;

/** Seat 3 opens with the 7S. Seat 0 is then stuck, because seat 1 has the seven of its diamonds. */
const STUCK = {
  dealer: 3,
  hands: [
    "2C AD 2D 3D 4D 5D 6D 8D 9D TD JD QD KD".split(" "),
    "AC 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 7D".split(" "),
    ...SUIT_EACH.hands.slice(2),
  ],
};

async function stuck(north: Player, east: Player) {
  const game = await east.join(await north.open({ rules, deal: STUCK, visibility: "public" }));
  await north.start(game);
  return game;
}

async function discard(page: Page, card: string) {
  await button(page, `Discard ${card}`).click();
  await confirm(page, `Discard the ${card}`);
}

test("a whole game of Pai Qi, its replay, the check of its deal and a rematch", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const page = await visit("/new", north);
  await page.getByLabel("Pai Qi").check();
  await page.getByLabel("Of which bots").selectOption("3");
  await button(page, "Open the table").click();
  const game = await gameOn(page);
  await expect(main(page)).toContainText("Pai Qi · How to play");
  await expect(page.getByRole("button", { name: /^Pass/ })).toHaveCount(0);

  for (let cards = 13; cards > 0; cards--) {
    await expect(hand(page)).toHaveCount(cards);
    const card = hand(page).and(page.locator('[aria-disabled="false"]')).first();
    const isDiscard = (await card.getAttribute("aria-label"))?.startsWith("Discard");
    await card.click();
    if (isDiscard)
      await dialog(page)
        .getByRole("button", { name: /^Discard/ })
        .click();
  }
  await expect(heading(page, /(wins?|share) the game/)).toBeVisible();
  const left = (await north.look(game)).last_result?.seats.flatMap((it) => it.cards_left) ?? [];
  const result = page.getByRole("table", { name: "Result of round 1" });
  await expect(result.getByRole("img")).toHaveCount(left.length);
  await expect(result).toContainText(/1st, with (no|\d+) discard/);
  await expect(page.locator(".dead-end")).toHaveCount(left.length);
  await expect(main(page)).not.toContainText("bust");
  await inspect(page, "pai-qi-result");

  await page.goto(`/games/${game.id}/replay?move=52`);
  await expect(
    page.getByRole("list", { name: "Hands" }).getByRole("img", { name: /discarded$/ }),
  ).toHaveCount(left.length);
  await button(page, "Verify this deal").click();
  await expect(page.locator("[role=status] strong.gain")).toBeVisible();
  await page.goto(`/games/${game.id}`);
  await button(page, "Rematch").click();
  await expect(page).not.toHaveURL(new RegExp(game.id));
  expect((await north.look(await gameOn(page))).rules.variant).toBe("pai_qi");
});

test("a discard takes a second, deliberate step, and is made once", async ({ visit, guest }) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await stuck(north, east);
  const page = await visit(`/games/${game.id}`, north);
  await expect(main(page)).toContainText("Nothing fits: discard a card");
  await expect(page.getByLabel("Autoplay").getByRole("option")).toHaveText(["Off", "Forced moves"]);
  await inspect(page, "must-discard", hand(page));

  const jack = button(page, "Discard jack of diamonds");
  await jack.dblclick({ position: { x: 8, y: 8 } });
  await expect(dialog(page)).toContainText(
    "Your queen of diamonds and king of diamonds could then never be played.",
  );
  await inspect(page, "discard-question");
  await page.keyboard.press("Escape");

  await jack.focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(button(page, "Cancel")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(jack).toBeFocused();
  expect(await north.ownMoves(game)).toEqual([]);

  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await loseAnswer(page, "POST");
  await page.keyboard.press("Enter");
  await expect(main(page)).toContainText("You discarded the jack of diamonds");
  expect(await north.ownMoves(game)).toMatchObject([{ discard: "JD" }]);

  await east.call("POST", `/games/${game.id}/moves`, { card: "7D" });
  await button(page, "Play king of diamonds")
    .and(page.locator('[data-mode="turn"] *'))
    .click({ force: true });
  await expect(main(page)).toContainText("because you discarded the jack of diamonds");
});

test("the question about a discard is withdrawn when the turn runs out", async ({
  visit,
  guest,
  missTurn,
}) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await east.join(await north.open({ rules, deal: STUCK, turn_seconds: 60 }));
  await north.start(game);
  const page = await visit(`/games/${game.id}`, north);
  await button(page, "Discard ace of diamonds").click();
  await expect(dialog(page)).toBeVisible();
  await missTurn(north, game);
  await expect(main(page)).toContainText(/Out of time: a bot discarded the .* for you/);
  await expect(dialog(page)).toHaveCount(0);
});

test("only its maker sees a discard and the row that it kills, until the round ends", async ({
  visit,
  guest,
}) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await stuck(north, east);
  const path = `/games/${game.id}`;
  const [own, ...others] = [await visit(path, north), await visit(path, east), await visit(path)];
  await discard(own, "jack of diamonds");
  await expect(own.locator(".own-discards").getByRole("img")).toHaveAccessibleName(
    "jack of diamonds",
  );
  await expect(own.getByRole("img", { name: /dead from the jack of diamonds/ })).toBeVisible();
  await expect(own.locator(".dead-end")).toHaveCount(3);
  await inspect(own, "own-discard", hand(own));

  for (const page of others) {
    await expect(main(page)).toContainText("North discarded a card");
    await expect(page.locator('[data-seat="0"]')).toContainText("1 discard");
    await expect(page.locator(".dead-end")).toHaveCount(0);
    // Every board has an empty place for each card.
    const html = (await page.content()).replace('data-card="JD"', "");
    expect(html).not.toMatch(/jack of diamonds|"JD"/);
  }
  await inspect(others[0], "others-discard", hand(others[0]));

  await Promise.all([north.autoplay(game), east.autoplay(game)]);
  for (const page of others)
    await expect(
      page.getByRole("table").getByRole("img", { name: "jack of diamonds" }),
    ).toBeVisible();
});

test("equal scores share a place", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ rules, bots: 3, deal: SUIT_EACH });
  const page = await visit(`/games/${game.id}`, north);
  await north.autoplay(game);
  await expect(heading(page, /^You, .* share the game/)).toBeVisible();
  await expect(page.getByText("Joint 1st, with no discards")).toHaveCount(4);
  await expect(page.getByRole("log")).toContainText("share round 1");
});

test("a hint, the help and the analysis speak of discards", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ rules, bots: 3, deal: STUCK });
  const page = await visit(`/games/${game.id}`, north);
  await link(page, "How to play").first().click();
  await expect(main(page)).toContainText("Everyone loses the pips of their discards");
  await inspect(page, "pai-qi-help");
  await link(page, "Go back").click();
  await button(page, "Hint").click();
  await expect(page.locator(".hand .hinted").first()).toBeVisible();
  await button(page, "Figures").click();
  await expect(dialog(page).getByRole("img", { name: /discarded$/ })).toHaveCount(13);
  await button(page, "Close").click();
  await discard(page, "8 of diamonds");
  await expect(main(page)).toContainText("Your discards");
  await north.autoplay(game);

  await page.goto(`/games/${game.id}/replay?move=2`);
  await expect(main(page)).toContainText("You discarded the 8 of diamonds");
  await expect(page.getByRole("list", { name: "Costly choices" })).toContainText(
    /You discarded the 8.*Discarding .* was better/,
  );
  await page.getByText("Show the figures").click();
  await expect(page.getByText("(chosen)")).toHaveCount(1);
  await inspect(page, "pai-qi-replay");
});
