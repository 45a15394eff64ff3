// Hosting a table without playing, and running a league.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import {
  button,
  confirm,
  gameOn,
  hand,
  heading,
  main,
  playerOn,
  playTurn,
} from "../support/table.js";

test("a host who does not play replaces someone, and watches with no hand", async ({
  visit,
  user,
}) => {
  const [host, east, south] = [await user("Host"), await user("East"), await user("South")];
  const page = await visit("/new", host);
  await page.getByText("More settings").click();
  await page.getByLabel("Your part").selectOption("I only host");
  await page.getByLabel("Invite by username").fill(east.username);
  await button(page, "Open the table").click();
  const game = await gameOn(page);
  await expect(main(page)).toContainText("You host this table without playing.");

  await button(page, "Withdraw East").click();
  await confirm(page, "Withdraw");
  for (const username of ["nobody-at-all", `@${south.username} `]) {
    await page.getByLabel("Keep a seat for a username").fill(username);
    await button(page, "Invite").click();
    await expect(main(page)).toContainText(
      username.startsWith("@") ? "Southinvited" : "Nobody else has",
    );
  }
  await south.join(await south.look(game));
  await expect(button(page, "Remove South")).toBeVisible();
  await inspect(page, "hosting");
  await button(page, "Start with bots").click();
  await expect(main(page)).toContainText("Watching");
  await expect(hand(page)).toHaveCount(0);

  await page.getByRole("link", { name: "My games" }).click();
  await expect(heading(page, "Hosting")).toBeVisible();
});

test("a league of eleven is run to its end, with a latecomer and someone who never moves", async ({
  visit,
  guest,
  server,
  missTurn,
}) => {
  const organiser = await visit("/tournaments/new", await guest("Olga"));
  await organiser.getByLabel("Tournament name").fill("Spring league");
  await organiser.getByLabel("Stages", { exact: true }).fill("2");
  await organiser.getByText("More settings").click();
  await organiser.getByLabel("Rounds in a game").selectOption("1");
  await inspect(organiser, "new-tournament");
  await button(organiser, "Open the tournament").click();
  const link = new URL(await organiser.getByLabel("Invite link").inputValue()).pathname;
  const [join, path] = [
    `${link.replace("enter", "tournament-invites")}/join`,
    new URL(organiser.url()).pathname,
  ];

  const early = await visit(link);
  await early.getByLabel("Your name").fill("Early");
  await inspect(early, "enter", button(early, "Enter the tournament"));
  await button(early, "Enter the tournament").click();
  await expect(main(early)).toContainText("You are entered.");
  const absent = await guest("Absent");
  await absent.call("POST", join);
  for (let n = 1; n <= 8; n++)
    await (await guest(`Player ${n}`)).call("POST", join, { autoplay: "all" });

  await expect(main(organiser)).toContainText("10 entrants");
  await button(organiser, "Start stage 1").click();
  const first = await gameOn(early);
  await expect(early.getByRole("link", { name: "Tournament" })).toHaveAttribute("href", path);
  const late = await visit(link);
  await late.getByLabel("Your name").fill("Late");
  await expect(main(late)).toContainText("you will play from stage 2.");
  await button(late, "Enter the tournament").click();
  await expect(main(late)).toContainText("You are entered.");

  const earlyPlayer = await playerOn(early, server);
  await earlyPlayer.call("PATCH", `/games/${first.id}/seat`, { autoplay: "all" });
  await expect(organiser.getByRole("link", { name: /^Table.* to play/ })).toHaveText([
    /Absent to play/,
  ]);
  await inspect(organiser, "tournament");
  const { you } = await absent.call<Api.Tournament>("GET", path);
  const stalled = await absent.look({ id: you?.game_id ?? "" });
  await missTurn(absent, stalled);
  await expect(main(organiser)).toContainText("has missed 1 turn");
  await missTurn(absent, stalled);

  // Both are taken to their next tables: one from the tournament's page, and one from a result.
  await expect(main(early)).toContainText("Your next table has started.");
  const tables = [await gameOn(late)];
  await expect(early).not.toHaveURL(new RegExp(first.id));
  tables.push(await gameOn(early));
  await earlyPlayer.call("PATCH", `/games/${tables[1].id}/seat`, { autoplay: "all" });
  await playTurn(late);
  await (await playerOn(late, server)).autoplay(tables[0]);

  await expect(main(organiser)).toContainText("Won by");
  const rows = organiser.getByRole("table", { name: "Standings" }).getByRole("row");
  await expect(rows).toHaveCount(12);
  await expect(rows.filter({ hasText: "Absent" })).toContainText("1 game · withdrawn");
  await expect(rows.filter({ hasText: "Late" })).toContainText("1 game");
  await expect(rows.filter({ hasText: "Early" })).toContainText("2 games");
  const saving = organiser.waitForEvent("download");
  await button(organiser, "Download as a spreadsheet").click();
  expect(
    readFileSync(await (await saving).path(), "utf8")
      .trim()
      .split("\n"),
  ).toHaveLength(12);
  await organiser.getByRole("link", { name: "Show on a big screen" }).click();
  await expect(main(organiser).getByRole("listitem")).toHaveCount(11);
  await inspect(organiser, "big-standings");
  await organiser.goto("/tournaments");
  await expect(organiser.getByRole("link", { name: /Spring league.*Won by/ })).toBeVisible();
});

test("someone who is removed is told so, and is not asked to enter", async ({ visit, guest }) => {
  const [olga, bob, ann] = [await guest("Olga"), await guest("Bob"), await guest("Ann")];
  const { id } = await olga.call<Api.Tournament>("POST", "/tournaments", { name: "Cup" });
  const path = `/tournaments/${id}`;
  for (const entrant of [bob, ann]) await entrant.call("POST", `${path}/join`);
  await olga.call("POST", `${path}/advance`);
  const [organiser, page] = [await visit(path, olga), await visit(path, bob)];
  await button(organiser, "Remove Bob").click();
  await confirm(organiser, "Remove");
  await expect(main(page)).toContainText("You have been removed from this tournament.");
  await expect(button(page, "Enter the tournament")).toHaveCount(0);
  await expect(organiser.getByRole("row").filter({ hasText: "Bob" })).toContainText("removed");
});
