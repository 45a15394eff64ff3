// Forms speak plainly, and there is always a way through.

import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { button, gameOn, heading, main, signInWith } from "../support/table.js";

test("a form says what is wrong at the field, and takes names as people type them", async ({
  visit,
  user,
}) => {
  const [north, carol, dave] = [await user("North"), await user("Carol"), await user("Dave")];
  const page = await visit("/new", north);
  await page.getByText("More settings").click();
  const invite = page.getByLabel("Invite by username");
  for (const [typed, complaint] of [
    ["nobody-here", "Nobody has the username nobody-here."],
    ["x!", "Nobody has the username x!."],
    [north.username, "You are the host, so leave your own name out."],
    ["a1 b2 c3 d4", "This table has 3 free seats, so invite fewer people."],
  ]) {
    await invite.fill(typed);
    await button(page, "Open the table").click();
    await expect(invite).toHaveAccessibleErrorMessage(complaint);
  }
  await inspect(page, "complaint");
  await invite.fill(` @${carol.username}; ${dave.username},`);
  await button(page, "Open the table").click();
  await expect(page.getByRole("list", { name: "Seats" })).toContainText(
    /Carolinvited.*Daveinvited/,
  );

  const newcomer = await visit("/sign-up");
  await signInWith(newcomer, "guest-of-honour", "Sign up");
  await expect(newcomer.getByLabel("Username")).toHaveAccessibleErrorMessage(
    /^Use 3 to 24 letters/,
  );
});

test("someone short of chips is offered no stake, and told when they can top up", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const page = await visit("/", north, { timezoneId: "Asia/Tokyo", locale: "en-GB" });
  await expect(main(page)).toContainText(/three bots.*1 chip of play money a point.*52 chips/);

  north.setBalance(10);
  const { chips } = await north.call<Api.Me>("POST", "/me/chips/top-up");
  north.setBalance(10);
  await page.goto("/ledger");
  const time = new Date(chips.next_top_up_at ?? "").toLocaleTimeString("en-GB", {
    timeZone: "Asia/Tokyo",
    timeStyle: "short",
  });
  await expect(main(page)).toContainText(
    new RegExp(`top up again after .*${time.replace(/^0/, "")}`),
  );

  for (const [path, action] of [
    ["/", "Play against bots"],
    ["/lobby", "Quick match"],
    ["/new", "Open the table"],
  ]) {
    await page.goto(path);
    await expect(main(page)).toContainText("No chips are at stake, as you have too few free.");
    await button(page, action).click();
    expect((await north.look(await gameOn(page))).stake).toBe(0);
  }
});

test("someone invited by name can sign in from the link, and comes back to it", async ({
  visit,
  user,
}) => {
  const [north, carol] = [await user("North"), await user("Carol")];
  const game = await north.open({ visibility: "private", invite: [carol.username] });
  const page = await visit(`/join/${game.invite_code}`);
  await expect(main(page)).toContainText("Seats are kept for Carol.");
  await inspect(page, "invited", main(page).getByRole("link", { name: "Sign in" }));
  await main(page).getByRole("link", { name: "Sign in" }).click();
  await page.getByRole("link", { name: "Sign up" }).click();
  await main(page).getByRole("link", { name: "Sign in" }).click();
  await signInWith(page, `@${carol.username} `);
  await button(page, "Join this table").click();
  await expect.poll(async () => (await north.look(game)).open_seats).toBe(2);
  await expect(button(page, "Leave the table")).toBeVisible();

  const other = await visit(`/games/${game.id}`);
  await expect(main(other)).toContainText("it is private");
  await other.getByRole("navigation").getByRole("link", { name: "Sign in" }).click();
  await signInWith(other, carol.username);
  await expect(button(other, "Leave the table")).toBeVisible();
});

test("How to play, from a table, gives that table's rules", async ({ visit, guest }) => {
  const north = await guest("North");
  const rules = { ace: "low", opening: "7H", scoring: "pips" } as const;
  const game = await north.open({ name: "Badam Satti", bots: 3, rules, turn_seconds: 3600 });
  const page = await visit(`/games/${game.id}`, north);
  await main(page).getByRole("link", { name: "How to play" }).click();
  await expect(main(page)).toContainText(
    /7 of hearts plays it.*the ace up to the king.*pips.*an ace 1\..*1 hour/,
  );
  await expect(main(page)).not.toContainText("pot");
  await page.getByRole("link", { name: "Badam Satti" }).click();
  await expect(heading(page, "Badam Satti")).toBeVisible();
});

test("a replay steps across rounds, and its controls stay where they are", async ({
  visit,
  guest,
}) => {
  const north = await guest("A name that is long enough to wrap lines");
  const game = await north.autoplay(await north.open({ players: 8, bots: 7, rounds: 2 }));
  const page = await visit(`/games/${game.id}/replay?round=2&move=1`, north);
  const places = new Set<string>();
  for (const [control, caption] of [
    ["Back", /Round 2, move 0 of/],
    ["Back", /Round 1, move (\d+) of \1/],
    ["Back", /Round 1, move/],
    ["Next", /Round 1, move (\d+) of \1/],
    ["Next", /Round 2, move 0 of/],
  ] as const) {
    await button(page, control).click();
    await expect(main(page)).toContainText(caption);
    places.add(JSON.stringify(await button(page, "Next").boundingBox()));
  }
  expect(places.size).toBe(1);
});
