// The other ways of playing: for places, to a target, and Shichi Narabe.

import { expect, SMALL_PHONE, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { SUIT_EACH } from "../support/player.js";
import { button, gameOn, hand, heading, main } from "../support/table.js";

/** Seat 1 has only cards that wait for those of seat 0. */
const BLOCKED = {
  dealer: 3,
  hands: [
    "6D 7D 8D 2C 3C 4C 5C 6C 7C 8C 9C TC JC".split(" "),
    "2D 3D 4D 5D 9D TD JD QD KD AD QC KC AC".split(" "),
    ...SUIT_EACH.hands.slice(2),
  ],
};

test("a game is chosen by its name, and its table and rules say what it is", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const page = await visit("/new", north);
  await page.getByLabel("Badam Satti").check();
  await page.getByText("More settings").click();
  await expect(page.getByLabel("Scoring")).toHaveValue("pips");
  await page.getByLabel("Aces", { exact: true }).selectOption("high");
  await expect(main(page)).toContainText("You have chosen your own rules.");
  await page.getByLabel("From Japan").check();
  await page.getByLabel("Of which bots").selectOption("3");
  await page.getByLabel("Play to a score").fill("10");
  await button(page, "Open the table").click();

  const opened = await north.look(await gameOn(page));
  expect(opened).toMatchObject({ target: 10, rounds: 24, rules: { variant: "shichi_narabe" } });
  await expect(main(page)).toContainText(/Round 1 of up to 24.*When anyone reaches \+10/);
  await main(page).getByRole("link", { name: "How to play" }).click();
  await expect(main(page)).toContainText("only three times in a round");
  await expect(main(page)).toContainText("ends when a total reaches +10");
});

test("passes are counted down to a bust, which leaves gaps, and the player watches on", async ({
  visit,
  guest,
}) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await east.join(
    await north.open({ rules: { variant: "shichi_narabe" }, deal: BLOCKED, rounds: 1 }),
  );
  await north.start(game);
  const [blocker, blocked] = [
    await visit(`/games/${game.id}`, north),
    await visit(`/games/${game.id}`, east),
  ];
  for (const left of [3, 2, 1]) {
    await button(blocker, `Pass (${left} left)`).click();
    await button(blocked, `Pass (${left} left)`).click();
  }
  await expect(button(blocker, "Play 6 of clubs")).toBeEnabled();
  await expect(button(blocker, "Pass (0 left)")).toBeDisabled();
  await button(blocker, "Play 6 of clubs").click();
  await button(blocked, "Pass and bust").click();

  await expect(main(blocked)).toContainText("You are out (Bust, 4th). North to play");
  await expect(main(blocker)).toContainText(
    "East went bust with no passes left, and laid out 13 cards",
  );
  await expect(
    blocker.getByRole("img", { name: /without the 6 of diamonds and 8 of diamonds/ }),
  ).toBeVisible();
  await inspect(blocker, "gaps", hand(blocker));

  await north.autoplay(game);
  await expect(heading(blocked, /wins the game/)).toBeVisible();
  await expect(main(blocked)).toContainText("Bust, 4th, with 13 cards left");
});

test("the pass button shares a row with the others on the smallest phone", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, rules: { variant: "shichi_narabe" }, deal: SUIT_EACH });
  const page = await visit(`/games/${game.id}`, north, { viewport: SMALL_PHONE });
  const top = async (name: string) => (await button(page, name).boundingBox())?.y;
  await expect(button(page, "Pass (3 left)")).toBeEnabled();
  expect(await top("Pass (3 left)")).toBe(await top("Hint"));
});

test("a hint weighs the pass, and the replay says what a pass cost", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ bots: 3, rules: { variant: "shichi_narabe" }, deal: SUIT_EACH });
  const page = await visit(`/games/${game.id}`, north);
  await button(page, "Hint").click();
  await button(page, "Figures").click();
  await expect(
    page.getByRole("table", { name: "Your options" }).getByRole("row").last(),
  ).toContainText("pass");
  await button(page, "Close").click();
  await button(page, "Pass (3 left)").click();
  await expect(button(page, "Pass (2 left)")).toBeEnabled();
  await north.autoplay(game);

  await page.goto(`/games/${game.id}/replay`);
  await expect(page.getByRole("list", { name: "Costly choices" })).toContainText("You passed");
});
