// What a page was asked for can be found: secrets, results, codes and numbers.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { Player, playOut } from "../support/player.js";
import { startReceiver } from "../support/receiver.js";
import { Server } from "../support/server.js";
import { button, confirm, dialog, heading, main, signInWith } from "../support/table.js";

test("a secret that is shown once is in sight, and says whose it is", async ({ visit, user }) => {
  const [ada, { origin }] = [await user("Ada"), await startReceiver()];
  for (const name of ["First", "Second", "Third"])
    await ada.call("POST", "/me/apps", { name, redirect_uris: [], confidential: true });
  const page = await visit("/developer", ada);
  const isShown = async (label: string) => {
    await expect(page.getByLabel(label)).toBeFocused();
    await expect(page.getByLabel(label)).toBeInViewport({ ratio: 1 });
  };
  await expect(page.getByLabel("Redirect URIs").last()).toHaveCSS("border-top-width", "1px");
  await button(page, "New secret for Second").click();
  await confirm(page, "New secret");
  await isShown("The client secret of “Second”");
  for (const [label, typed, action, secret] of [
    ["Token name", "Script", "Create token", "Your token “Script”"],
    ["Address", `${origin}/hook`, "Add webhook", `The signing secret of ${origin}/hook`],
    ["Bot’s username", `${ada.username}-bot`, "Create bot account", `token of ${ada.username}-bot`],
  ]) {
    await page.getByLabel(label).fill(typed);
    await button(page, action).click();
    await isShown(secret);
  }
  await inspect(page, "secrets");
});

for (const [path, format] of [
  ["/notices", "text"],
  ["/developer", "standard"],
]) {
  test(`the result of a test at ${path} is in sight, and stays`, async ({ visit, guest }) => {
    const [north, { origin }] = [await guest("North"), await startReceiver()];
    const add = (end: string) => north.call("POST", "/me/webhooks", { url: origin + end, format });
    await add("/wrong");
    const page = await visit(path, north);
    await button(page, "Send a test").click();
    const result = page.getByText("The test was refused, with the status 403.");
    await expect(result).toBeInViewport({ ratio: 1 });
    await add("/other");
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(button(page, "Send a test")).toHaveCount(2);
    await expect(result).toBeVisible();
  });
}

test("filters offer one's opponents, show their result, and apply to the download", async ({
  visit,
  user,
}) => {
  const [ada, bob, cy] = [await user("Ada"), await user("Bob"), await user("Cy")];
  await playOut([ada, bob, cy], { name: "Together" });
  await ada.finish(await ada.open({ name: "Alone", bots: 3 }));
  const page = await visit("/games", ada);
  await page.getByText("Filter", { exact: true }).click();
  const people = page.getByRole("group", { name: "Your opponents" }).getByRole("button");
  await expect(people).toHaveCount(2);
  await people.filter({ hasText: "(Bob)" }).click();
  await expect(page.getByLabel("Played with")).toHaveValue(bob.username);
  await inspect(page, "played-with");

  const saved = page.waitForEvent("download");
  await button(page, "Download as a spreadsheet").click();
  const file = readFileSync(await (await saved).path(), "utf8");
  expect([file.includes("Together"), file.includes("Alone")]).toEqual([true, false]);

  const results = page.getByRole("group", { name: "Ended games" });
  await button(page, "Show").click();
  await expect(results.getByRole("listitem")).toHaveText([/^Together/]);
  await expect(results.getByRole("listitem")).toBeInViewport({ ratio: 1 });
  await people.and(page.getByRole("button", { pressed: true })).click();
  await button(page, "Show").click();
  await expect(results.getByRole("listitem")).toHaveCount(2);
  await expect(results.getByRole("listitem").first()).toBeInViewport({ ratio: 1 });
});

test("a private server takes a pasted link, and reports a taken name at its field", async ({
  visit,
}) => {
  const server = new Server({ SEVENS_SIGNUP_CODE: "open sesame" });
  try {
    await server.start();
    const body = { username: "taken", password: "the host's own", signup_code: "open sesame" };
    const host = new Player(server, await server.call(null, "POST", "/users", body));
    const cup = await host.call<Api.Tournament>("POST", "/tournaments", { name: "Cup", stages: 1 });
    const links = [`join/${(await host.open({})).invite_code}/`, `enter/${cup.invite_code}?a=b`];
    for (const [place, link] of links.entries()) {
      const page = await visit("/sign-up", null, { baseURL: server.url });
      await signInWith(page, "taken", "Sign up");
      await dialog(page).getByLabel("Sign-up code").fill(`  ${server.url}/${link} `);
      await confirm(page, "Go on");
      await expect(page.getByLabel("Username")).toHaveAccessibleErrorMessage(/is taken/);
      await expect(page.getByLabel("Username")).toBeFocused();
      await signInWith(page, `free${place}`, "Sign up");
      await expect(heading(page, "You have signed up")).toBeVisible();
      await page.close();
    }
  } finally {
    await server.remove();
  }
});

test("an app's code outlasts a change of account, and dots are only a wrong code", async ({
  visit,
  user,
  server,
}) => {
  const [ada, bob] = [await user("Ada"), await user("Bob")];
  const app = await ada.call<Api.App>("POST", "/me/apps", { name: "Chat", redirect_uris: [] });
  const answer = await fetch(`${server.secureUrl}/oauth/device_authorization`, {
    method: "POST",
    body: new URLSearchParams({ client_id: app.client_id }),
  });
  const { user_code } = (await answer.json()) as { user_code: string };

  const page = await visit("/device", ada);
  const code = page.getByLabel("The code that the app shows");
  for (const typed of ["..", ".", " ", "a/b"]) {
    await code.fill(typed);
    await button(page, "Go on").click();
    await expect(code).toHaveAccessibleErrorMessage(/^That code is wrong/);
  }
  await code.fill(user_code);
  await button(page, "Go on").click();
  await page.getByRole("link", { name: "Use another account" }).click();
  await signInWith(page, bob.username);
  await confirm(page, "Sign in anyway");
  await expect(main(page)).toContainText(`You are Bob (@${bob.username})`);
  await expect(main(page)).toContainText(user_code);
});

/** Runs in the page. */
function brokenNumbers() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken: string[] = [];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    for (const match of text.textContent?.matchAll(/(?<![\w#-])[+−]?\d[\d,]*\d\b/g) ?? []) {
      const range = new Range();
      range.setStart(text, match.index);
      range.setEnd(text, match.index + match[0].length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1) broken.push(match[0]);
    }
  }
  return broken;
}

test("large text never breaks a number", async ({ visit, user }) => {
  const north = await user("North");
  await north.finish(await north.open({ bots: 3, stake: 100 }));
  north.setBalance(1_210_048);
  const page = await visit("/", north);
  const browser = await page.context().newCDPSession(page);
  for (const path of ["/ledger", "/account", `/players/${north.username}`, "/games", "/new"]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    for (const standard of [20, 24, 32]) {
      await browser.send("Page.setFontSizes", { fontSizes: { standard } });
      await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
      expect(await page.evaluate(brokenNumbers), `${path} at ${standard}px`).toEqual([]);
    }
  }
});
