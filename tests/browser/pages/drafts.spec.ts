// Nothing typed is lost to a redraw or to Back, and no secret is kept.

import { expect, test } from "../support/fixtures.js";
import { button, confirm, dialog, gameOn, heading, main } from "../support/table.js";

test("a new table's form outlasts How to play, which shows its rules @firefox", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const page = await visit("/new", north);
  await page.getByLabel("From Japan").check();
  await page.getByLabel("Players", { exact: true }).selectOption("8");
  await page.getByLabel("Of which bots").selectOption("7");
  await page.getByText("More settings").click();
  await page.getByLabel("Table name").fill("Family");
  await page.getByLabel("Aces", { exact: true }).selectOption("high");
  await page.getByLabel("Play to a score").fill("10");
  await page.getByLabel("Rounds").selectOption("1");

  await main(page).getByRole("link", { name: "How to play" }).click();
  await expect(main(page)).toContainText("only three times in a round");
  await expect(main(page)).toContainText("the two up to the ace");
  await page.evaluate(() => history.back());
  await expect(page.getByLabel("Table name")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Table name")).toHaveValue("Family");
  await button(page, "Open the table").click();
  const game = await north.look(await gameOn(page));
  expect(game).toMatchObject({ name: "Family", players: 8, target: 10, rounds: 1 });
  expect(game.rules).toMatchObject({ variant: "shichi_narabe", ace: "high" });
  expect(game.seats.filter(({ bot }) => bot)).toHaveLength(7);

  await page.evaluate(() => history.back());
  await expect(page.getByLabel("Fan Tan")).toBeChecked();
  await expect(page.getByLabel("Table name")).toHaveValue("");
});

test("How to play has the rules of a quick match's form, and of a tournament", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  const page = await visit("/lobby", north);
  await page.getByLabel("Game", { exact: true }).selectOption("Badam Satti");
  await main(page).getByRole("link", { name: "How to play" }).click();
  await expect(main(page)).toContainText("These are the rules of Badam Satti.");
  await page.getByRole("link", { name: "Go back" }).click();
  await expect(page.getByLabel("Game", { exact: true })).toHaveValue("Badam Satti");
  await expect(page.getByLabel("Play for")).toBeDisabled();

  const body = { name: "Cup", stages: 2, rules: { variant: "shichi_narabe" } };
  const { id, invite_code } = await north.call<Api.Tournament>("POST", "/tournaments", body);
  for (const from of [`/tournaments/${id}`, `/enter/${invite_code}`]) {
    await page.goto(`/how-to-play?next=${from}`);
    await expect(main(page)).toContainText("These are the rules of Cup.");
    await expect(main(page)).toContainText("only three times in a round");
  }
});

test("a redraw keeps the text, the focus and the caret, in the right form", async ({
  visit,
  user,
}) => {
  const ada = await user("Ada");
  const register = (name: string) => ada.call("POST", "/me/apps", { name, redirect_uris: [] });
  await register("First");
  const page = await visit("/developer", ada);
  const uris = (app: string) =>
    page.locator(".entry", { hasText: app }).getByLabel("Redirect URIs");
  await page.getByText("Change", { exact: true }).click();
  await uris("First").fill("https://example.com");
  for (const _ of ".com") await page.keyboard.press("ArrowLeft");
  await register("Second");
  await expect(uris("Second")).toHaveValue("");
  await page.keyboard.type("s");
  await expect(uris("First")).toHaveValue("https://examples.com");
});

test("passwords and secrets are never stored, and signing out forgets the rest", async ({
  visit,
  user,
}) => {
  const page = await visit("/sign-in", await user("Ada"));
  const stored = () => page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
  await page.getByLabel("Username").fill("kept-name");
  for (const [path, label] of [
    ["/sign-in", "Password"],
    ["/recover", "Recovery code"],
    ["/notices", "Address"],
    ["/developer", "Address"],
    ["/account", "New password"],
  ]) {
    await page.goto(path);
    await page.getByLabel(label, { exact: true }).fill("hush-hush");
  }
  expect(await stored()).toContain("kept-name");
  expect(await stored()).not.toContain("hush-hush");
  await button(page, "Sign out").click();
  await expect(button(page, "Play against bots")).toBeVisible();
  expect(await stored()).not.toContain("kept-name");
});

test("a report outlasts Back, but not Cancel", async ({ visit, user }) => {
  const [ada, bob] = [await user("Ada"), await user("Bob")];
  await ada.open({ name: "Ada’s", visibility: "public" });
  const page = await visit("/lobby", bob);
  await page.getByRole("link", { name: "Ada’s" }).first().click();
  await main(page).getByRole("link", { name: "Ada", exact: true }).click();
  await expect(heading(page, "Public games")).toBeVisible();
  await button(page, "Report").click();
  const reason = page.getByLabel("What is wrong?");
  await expect(reason).toHaveCSS("border-top-width", "1px");
  await expect(reason).toHaveCSS("font-weight", "400");
  await reason.fill("A long story");
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await page.goForward();
  await expect(heading(page, "Public games")).toBeVisible();
  await button(page, "Report").click();
  await expect(reason).toHaveValue("A long story");
  await confirm(page, "Cancel");
  await button(page, "Report").click();
  await expect(reason).toHaveValue("");
});

test("a name typed at an invite link outlasts Back", async ({ visit, guest }) => {
  const north = await guest("North");
  const cup = await north.call<Api.Tournament>("POST", "/tournaments", { name: "Cup", stages: 2 });
  for (const path of [`/enter/${cup.invite_code}`, `/join/${(await north.open({})).invite_code}`]) {
    const page = await visit(path);
    await page.getByLabel("Your name").fill("Grace");
    await page.getByRole("link", { name: "Leaderboard" }).click();
    await expect(heading(page, /^Leaderboard$/)).toBeVisible();
    await page.goBack();
    await expect(page.getByLabel("Your name")).toHaveValue("Grace");
  }
});
