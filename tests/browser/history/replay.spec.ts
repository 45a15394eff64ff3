// The replay across a whole game: the costliest choice, and a bust.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { IN_ORDER, type Player, playOut, SUIT_EACH } from "../support/player.js";
import { button, main } from "../support/table.js";

/** Every costly choice of a game, worst first, with the address that shows it. */
async function costlyChoices(player: Player, { id }: Api.Game) {
  const { rounds, moves } = await player.call<Api.Record>("GET", `/games/${id}/record`);
  const found = [];
  for (const { round } of rounds) {
    const path = `/games/${id}/rounds/${round}/analysis`;
    const seqs = moves.filter((move) => move.round === round).map(({ seq }) => seq);
    for (const choice of (await player.call<Api.Analysis>("GET", path)).choices)
      found.push({
        ...choice,
        round,
        query: `round=${round}&move=${seqs.indexOf(choice.seq) + 1}`,
      });
  }
  return found.filter((it) => it.points_lost > 0).sort((a, b) => b.points_lost - a.points_lost);
}

async function expectJump(page: Page, label: string, query: string, words: string) {
  await button(page, label).click();
  await expect(page).toHaveURL(new RegExp(`\\?${query}$`));
  await expect(page.getByText(words)).toBeInViewport();
}

test("the costliest choice is the viewer's own, from whichever round", async ({ visit, guest }) => {
  const players = [await guest("North"), await guest("East"), await guest("South")];
  // In three rounds of playing the first card that fits, every seat makes dozens of choices.
  const game = await playOut(players, { rounds: 3, visibility: "public" });
  const costly = await costlyChoices(players[0], game);
  const own = costly.find(({ seat }) => seat !== costly[0].seat) ?? costly[0];
  const path = `/games/${game.id}/replay?round=${(own.round % 3) + 1}`;

  const page = await visit(path, players[own.seat]);
  await expectJump(page, "My costliest", own.query, "your costliest choice in the whole game");
  await inspect(page, "costliest", page.getByText("Costly:", { exact: true }));

  const watcher = await visit(path, await guest("West"));
  await expectJump(watcher, "Costliest of all", costly[0].query, "by anyone in the whole game");
  await watcher.getByLabel("Whose choices").selectOption(String(own.seat));
  const name = players[own.seat].session.user.display_name;
  await expectJump(watcher, "Their costliest", own.query, `${name}’s costliest`);
});

test("what autoplay chose is not called the player's costliest", async ({ visit, guest }) => {
  const north = await guest("North");
  const game = await north.open({ players: 3, bots: 2, deal: IN_ORDER });
  await north.autoplay(game);
  const page = await visit(`/games/${game.id}/replay`, north);
  await button(page, "My costliest").click();
  await expect(main(page)).toContainText("No choice that you made yourself in the whole game");
});

test("a bust is explained at the pass that made it", async ({ visit, guest }) => {
  const [north, east] = [await guest("North"), await guest("East")];
  // East has only cards that wait for those of North.
  const hands = [
    "6D 7D 8D 2C 3C 4C 5C 6C 7C 8C 9C TC JC".split(" "),
    "2D 3D 4D 5D 9D TD JD QD KD AD QC KC AC".split(" "),
    ...SUIT_EACH.hands.slice(2),
  ];
  const game = await north.open({
    rules: { variant: "shichi_narabe" },
    deal: { dealer: 3, hands },
  });
  await east.join(game);
  await north.start(game);
  for (const move of [{ pass: true }, { pass: true }, { pass: true }, { card: "6C" }]) {
    await north.call("POST", `/games/${game.id}/moves`, move);
    await east.move(game);
  }
  await north.autoplay(game);

  const page = await visit(`/games/${game.id}/replay`, east);
  await expect(main(page)).toContainText("dealt, and the sevens were laid down");
  await page.getByRole("slider", { name: "Move" }).fill("13");
  await expect(main(page)).toContainText("North played the 6 of clubs");
  await expect(main(page)).not.toContainText("That is a bust");
  await button(page, "Next").click();
  await expect(page.getByText(/^That is a bust: no card fitted.*4th place\.$/)).toBeInViewport();
  await expect(page.getByRole("img", { name: /without the 6 of diamonds/ })).toBeVisible();
  await inspect(page, "replay-bust");
  await button(page, "Next").click();
  await expect(main(page)).not.toContainText("That is a bust");
});
