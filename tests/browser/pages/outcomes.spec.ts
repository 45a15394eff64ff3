// The account's pages say what was done, and what was not.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { PASSWORD, type Player } from "../support/player.js";
import {
  button,
  confirm,
  dialog,
  heading,
  loseAnswer,
  main,
  signInWith,
} from "../support/table.js";
import { openLeague } from "../support/tournament.js";

const NOT_DONE = "That was not done, because you had been signed out.";

const endSessionAtSeating = (page: Page, player: Player) =>
  page.route("**/v1/{games,**/join,**/rematch}", async (route) => {
    await player.call("DELETE", "/sessions/current").catch(() => {});
    await route.continue();
  });

test("swapping the two passwords is refused", async ({ visit, user }) => {
  const page = await visit("/account", await user("Ada"));
  const current = page.getByLabel("Current password");
  await current.fill("another password");
  await page.getByLabel("New password").fill(PASSWORD);
  await button(page, "Change password").click();
  await expect(current).toHaveAccessibleErrorMessage(/not right/);
  await expect(main(page)).not.toContainText("Password changed");
});

test("a sign-up that is refused is not taken for one that worked", async ({
  visit,
  user,
  guest,
}) => {
  const page = await visit("/sign-up");
  await signInWith(page, (await user("Ada")).username, "Sign up");
  await expect(page.getByLabel("Username")).toHaveAccessibleErrorMessage(/is taken/);

  const north = await guest("North");
  const username = north.username.replace("guest", "twice");
  const stale = await visit("/sign-up", north);
  await expect(button(stale, "Sign up")).toBeVisible();
  await stale.route("**/v1/me", (route) => route.fulfill({ json: north.session.user }));
  await north.call("POST", "/me/register", { username, password: "a different password" });
  await signInWith(stale, username, "Sign up");
  await expect(main(stale)).toContainText("You have already signed up");
});

for (const when of ["before", "during"]) {
  test(`an account is said to remain if its session ended ${when} the question`, async ({
    visit,
    user,
    server,
  }) => {
    const ada = await user("Ada");
    const page = await visit("/account", ada);
    await expect(heading(page, "Your data")).toBeVisible();
    // Left alone, the page would notice for itself, at a moment that a test cannot choose.
    await page.route("**/v1/sessions/refresh", async (route) => {
      await pressed;
      await route.continue();
    });
    let press = () => {};
    const pressed = new Promise<void>((resolve) => {
      press = resolve;
    });
    if (when === "during") {
      await button(page, "Delete account").click();
      await expect(dialog(page)).toBeVisible();
    }
    await ada.call("DELETE", "/sessions/current");
    await (when === "during"
      ? confirm(page, "Delete account")
      : button(page, "Delete account").click());
    press();
    await expect(heading(page, "Sign in")).toBeVisible();
    await expect(page.getByText("Your account was not deleted")).toBeInViewport();
    await server.call(null, "GET", `/users/${ada.username}`);
    if (when === "during") await inspect(page, "not-deleted");
  });
}

test("a deletion is said to be done, even if its answer was lost", async ({ visit, user }) => {
  for (const isLost of [false, true]) {
    const page = await visit("/account", await user("Ada"));
    await button(page, "Delete account").click();
    if (isLost) await loseAnswer(page, "DELETE");
    await confirm(page, "Delete account");
    await expect(button(page, "Play against bots")).toBeVisible();
    await expect(page.getByText("The account is deleted.")).toBeInViewport();
    await page.getByRole("link", { name: "Lobby" }).click();
    await expect(page.getByText("The account is deleted.")).toBeHidden();
  }
});

test("a form that is sent after its session has ended says that nothing was done", async ({
  visit,
  user,
}) => {
  const ada = await user("Ada");
  const page = await visit("/account", ada);
  await page.getByLabel("Your name").fill("Countess");
  await page.route("**/v1/me", async (route) => {
    if (route.request().postData()?.includes("Countess"))
      await ada.call("DELETE", "/sessions/current");
    await route.continue();
  });
  await button(page, "Save name").click();
  await expect(page.getByText(NOT_DONE)).toBeVisible();
  await signInWith(page, ada.username);
  await expect(page.getByLabel("Your name")).toHaveValue("Countess");
});

test("time off names the games and tournaments that will not wait, but no league", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  await north.open({ name: "Patient", bots: 3 });
  await north.open({ name: "Hasty", bots: 3, turn_seconds: 3600 });
  const open = (name: string) =>
    north.call<Api.Tournament>("POST", "/tournaments", { name, stages: 2 });
  await open("Only organised");
  await north.call("POST", `/tournaments/${(await open("Cup")).id}/join`);
  await openLeague(north, [north], { time_off: false });

  const page = await visit("/account", north);
  const named = page.getByRole("list", { name: "Will not wait" }).getByRole("link");
  await expect(named).toHaveText(["Cup", "Hasty"]);
  await button(page, "Take time off").click();
  await expect(button(page, "I am back")).toBeVisible();
  await expect(named).toHaveText(["Cup", "Hasty"]);
  await page.getByRole("link", { name: "My games" }).click();
  await expect(heading(page, "My games")).toBeVisible();
  await expect(named).toHaveText(["Cup", "Hasty"]);
  await inspect(page, "will-not-wait");
});

for (const action of ["Play against bots", "Join this table", "Rematch"]) {
  test(`“${action}” makes no guest of a user whose session has ended`, async ({ visit, user }) => {
    const [ada, bob] = [await user("Ada"), await user("Bob")];
    let path = "/";
    if (action === "Join this table") path = `/join/${(await bob.open({})).invite_code}`;
    if (action === "Rematch") path = `/games/${(await ada.finish(await ada.open({ bots: 3 }))).id}`;
    const page = await visit(path, ada);
    await endSessionAtSeating(page, ada);
    await button(page, action).click();
    await expect(page.getByText(NOT_DONE)).toBeVisible();
    expect(await page.evaluate(() => localStorage["sevens.session"])).toBe("null");
  });
}

test("a guest who can recover an ended session is not made a new guest", async ({
  visit,
  guest,
}) => {
  const north = await guest("North");
  await north.call("POST", "/me/recovery-code", {});
  north.session.user.has_recovery_code = true;
  const page = await visit("/", north);
  await endSessionAtSeating(page, north);
  await button(page, "Play against bots").click();
  await expect(page.getByText(NOT_DONE)).toBeVisible();
});
