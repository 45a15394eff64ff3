// Taking one's data away, and what a new password ends.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { PASSWORD, type Player } from "../support/player.js";
import { startReceiver } from "../support/receiver.js";
import { button, confirm, dialog, heading, holdBack, main, signInWith } from "../support/table.js";

const DOWNLOAD = "Download all my data";
const KEEP = "Keep my tokens, apps and notices";

async function expectExport(page: Page) {
  const saving = page.waitForEvent("download");
  await button(page, DOWNLOAD).click();
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe("sevens-export.zip");
  expect(readFileSync(await saved.path(), "latin1")).toMatch(/^PK.*\.jsonl/s);
  await expect(main(page)).toContainText("All of it has come.");
}

const storedUser = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage["sevens.session"] ?? "null")?.user.username);

test("all of one's data is downloaded, and a deletion waits for it", async ({ visit, user }) => {
  const ada = await user("Ada");
  const page = await visit("/account", ada);
  await button(page, "Delete account").click();
  await expect(dialog(page)).toContainText("the names that you gave to tables and tournaments");
  await expect(dialog(page)).toContainText(DOWNLOAD);
  await confirm(page, "Cancel");
  await expectExport(page);
  await inspect(page, "own-data");

  const { release } = await holdBack(page, "**/me/export");
  await button(page, DOWNLOAD).click();
  await expect(main(page)).toContainText("Downloading…");
  await button(page, "Delete account").click();
  await expect(main(page)).toContainText("Deleting the account now would break that off.");
  await expect(dialog(page)).toHaveCount(0);
  release();
  await expect(main(page)).toContainText("All of it has come.");
});

test("a download that fails or breaks off says so, and saves nothing", async ({ visit, guest }) => {
  const page = await visit("/account", await guest("Ada"));
  let saved = 0;
  page.on("download", () => saved++);
  const cutShort = { contentType: "application/zip", body: "PK\u0003\u0004".padEnd(99) };
  await page.route("**/me/export", (route) => route.fulfill(cutShort), { times: 1 });
  await button(page, DOWNLOAD).click();
  await expect(main(page)).toContainText("The download broke off, so nothing was saved.");

  await page.route("**/me/export", (route) => route.abort(), { times: 1 });
  await button(page, DOWNLOAD).click();
  await expect(main(page)).toContainText("cannot be reached, so nothing was saved.");

  // A route can only give a whole answer, so the page is handed a stream that fails.
  await page.evaluate(() => {
    const real = fetch;
    window.fetch = async (url, init) => {
      if (!String(url).endsWith("/export")) return real(url, init);
      window.fetch = real;
      return new Response(new ReadableStream({ pull: (body) => body.error(new TypeError()) }));
    };
  });
  await button(page, DOWNLOAD).click();
  await expect(main(page)).toContainText("The download broke off, so nothing was saved.");
  await expectExport(page);
  expect(saved).toBe(1);
});

test("a suspended user takes their data and deletes their account, without being signed in", async ({
  visit,
  user,
  server,
}) => {
  const { username } = await user("Pest");
  server.command("suspend", username, "--reason=<b>Rude</b>");
  const page = await visit("/sign-in");
  await signInWith(page, username);
  await expect(heading(page, "You cannot sign in")).toBeVisible();
  await expect(main(page)).toContainText("<b>Rude</b>");
  await expectExport(page);
  await inspect(page, "suspended");
  expect(await storedUser(page)).toBeUndefined();

  const signIn = () => server.call(null, "POST", "/sessions", { username, password: PASSWORD });
  await button(page, "Delete account").click();
  await confirm(page, "Cancel");
  await expect(signIn()).rejects.toThrow("suspended");
  await button(page, "Delete account").click();
  await confirm(page, "Delete account");
  await expect(page.getByText("The account is deleted.")).toBeVisible();
  await expect(signIn()).rejects.toThrow("invalid_credentials");
});

test("a suspended account's deletion signs out that account, and no other", async ({
  visit,
  user,
  server,
}) => {
  const [ada, pest, bore] = [await user("Ada"), await user("Pest"), await user("Bore")];
  const [own, borrowed] = [await visit("/", pest), await visit("/sign-in", ada)];
  for (const { username } of [pest, bore]) server.command("suspend", username);
  await expect(() => expect(pest.call("GET", "/me")).rejects.toThrow("suspended")).toPass();
  await own.getByRole("link", { name: "My games" }).click();
  await own.getByRole("link", { name: "Download or delete your data" }).click();
  await signInWith(own, pest.username);
  await signInWith(borrowed, bore.username);
  await confirm(borrowed, "Sign in anyway");
  for (const page of [own, borrowed]) {
    await button(page, "Delete account").click();
    await confirm(page, "Delete account");
    await expect(page.getByText("The account is deleted.")).toBeVisible();
  }
  // The front page reads the profile of whoever is still signed in, and the message outlasts that.
  await expect(borrowed.getByText("so you can lose at most")).toBeVisible();
  await expect(borrowed.getByText("The account is deleted.")).toBeVisible();
  expect([await storedUser(own), await storedUser(borrowed)]).toEqual([undefined, ada.username]);
});

/** Gives the player a token and a chat. What it returns says whether the token still works. */
async function equip(player: Player) {
  const { token } = await player.call<Api.Token>("POST", "/me/tokens", { name: "Bot" });
  const url = (await startReceiver()).origin;
  await player.call("POST", "/me/webhooks", { url, format: "slack" });
  return () =>
    player.server.call(token, "GET", "/me").then(
      () => "works",
      (error) => String(error).match(/unauthenticated/)?.[0],
    );
}

test("a new password ends tokens and turns notices off, unless they are kept", async ({
  visit,
  user,
}) => {
  const ada = await user("Ada");
  const tryToken = await equip(ada);
  const page = await visit("/account", ada);
  const change = async (from: string, to: string) => {
    await page.getByLabel("Current password").fill(from);
    await page.getByLabel("New password").fill(to);
    await button(page, "Change password").click();
    await expect(page.getByLabel("New password")).toBeEmpty();
    await expect(main(page)).toContainText("Password changed.");
  };
  await expect(page.getByLabel(KEEP)).not.toBeChecked();
  await page.getByLabel(KEEP).check();
  await change(PASSWORD, "another password");
  await expect(main(page)).not.toContainText("secrets have ended");
  expect(await tryToken()).toBe("works");

  await change("another password", "a third password");
  await expect(main(page)).toContainText("secrets have ended");
  await expect.poll(tryToken).toBe("unauthenticated");
  await inspect(page, "password-changed");
  await page.getByRole("link", { name: "Turn notices on again" }).click();
  await expect(main(page)).toContainText("Notices to 1 address are off.");
  await expect(main(page)).toContainText("Off. Your password was changed");
  await inspect(page, "notices-off");
  await button(page, "Turn on").click();
  await expect(main(page)).not.toContainText("are off.");
  const { items } = await ada.call<Api.Page<Api.Webhook>>("GET", "/me/webhooks");
  expect(items).toMatchObject([{ enabled: true }]);
});

for (const [keeps, outcome] of [
  [true, "works"],
  [false, "unauthenticated"],
] as const)
  test(`a recovery with a new password ${keeps ? "can keep" : "ends"} tokens`, async ({
    visit,
    user,
  }) => {
    const ada = await user("Ada");
    const tryToken = await equip(ada);
    const proof = { password: PASSWORD };
    const { code } = await ada.call<Api.RecoveryCode>("POST", "/me/recovery-code", proof);
    const page = await visit("/recover");
    await page.getByLabel("Recovery code").fill(code);
    await page.getByLabel("New password").fill("another password");
    await expect(page.getByLabel(KEEP)).not.toBeChecked();
    await page.getByLabel(KEEP).setChecked(keeps);
    await button(page, "Sign in").click();
    const said = keeps ? /signed in as \w+\.$/ : /signed in as .* secrets have ended/;
    await expect(page.getByText(said)).toBeVisible();
    await expect.poll(tryToken).toBe(outcome);
  });
