// Choosing a language, and typing with its keyboard. No test depends on a translation's wording.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { PASSWORD, type Player } from "../support/player.js";
import { button, gameOn, hand, heading, main, playerOn, signInWith } from "../support/table.js";

const menu = (page: Page) => page.getByRole("contentinfo").getByRole("combobox");

const submit = (page: Page) => main(page).locator("form .primary").click();

const goTo = (page: Page, path: string) => page.locator(`.masthead a[href="${path}"]`).click();

async function expectLanguage(page: Page, tag: string) {
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expect(main(page).locator("h1")).toBeVisible();
}

const expectSaved = (player: Player, tag: string) =>
  expect.poll(async () => (await player.me()).language).toBe(tag);

const storedLanguage = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage["sevens.session"]).user.language);

/** Changes the language as another device would, and waits for a fresh load of the page to hear of it. */
async function changeElsewhere(page: Page, player: Player, language: string, path = "/lobby") {
  await player.call("PATCH", "/me", { language });
  await page.goto(path);
  await expect.poll(() => storedLanguage(page)).toBe(language);
}

function countLoads(page: Page) {
  const loads: string[] = [];
  page.on("request", (request) => request.isNavigationRequest() && loads.push(request.url()));
  return loads;
}

async function signInAs(page: Page, username: string) {
  await page.locator("[name=username]").fill(username);
  await page.locator("[name=password]").fill(PASSWORD);
  await submit(page);
}

const fullWidth = (text: string) =>
  text.replace(/[!-~]/g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0));

test.describe("the choice of language", () => {
  test("a visitor's choice keeps their draft, and goes to their new account", async ({
    visit,
    server,
  }) => {
    const page = await visit("/sign-up", null, { locale: "es-MX" });
    await expectLanguage(page, "es");
    await expect(menu(page)).toHaveValue("es");
    await page.locator("[name=username]").fill("hanako");
    await menu(page).selectOption("ja");
    await expectLanguage(page, "ja");
    const [cookie] = await page.context().cookies();
    expect(cookie).toMatchObject({ name: "language", value: "ja", path: "/", sameSite: "Lax" });
    expect((cookie.expires - Date.now() / 1000) / 86400).toBeCloseTo(365, 0);

    await expect(page.locator("[name=username]")).toHaveValue("hanako");
    await page.locator("[name=password]").fill(PASSWORD);
    const [created] = await Promise.all([page.waitForResponse(/\/v1\/users$/), submit(page)]);
    expect((await created.json()).user.language).toBe("ja");
    await expect(page.locator("[name=username]")).toBeHidden();
    await expectSaved(await playerOn(page, server), "ja");
  });

  test("it is below the table, and is saved to an account that began with the page's", async ({
    visit,
    guest,
  }) => {
    const north = await guest("North");
    const game = await north.open({ bots: 3 });
    const page = await visit(`/games/${game.id}`, north);
    await expect(hand(page).first()).toBeVisible();
    await expect(menu(page)).not.toBeInViewport();
    await expectSaved(north, "en");
    await menu(page).selectOption("ja");
    await expectLanguage(page, "ja");
    await expect(page).toHaveURL(`/games/${game.id}`);
    await expectSaved(north, "ja");
  });

  test("signing in on another device reloads once, and keeps its message", async ({
    visit,
    user,
  }) => {
    const north = await user("North");
    await north.call("PATCH", "/me", { language: "ja-JP" });
    const { code } = await north.call<Api.RecoveryCode>("POST", "/me/recovery-code", {
      password: PASSWORD,
    });
    const page = await visit("/recover");
    const loads = countLoads(page);
    await page.getByLabel("Recovery code").fill(fullWidth(code));
    await submit(page);
    await expectLanguage(page, "ja");
    await expect(page.locator("#toast")).toContainText(north.username);
    await goTo(page, "/lobby");
    await expect(page).toHaveURL("/lobby");
    expect(loads).toHaveLength(1);
    await expectSaved(north, "ja-JP");
  });

  test("a choice made while signed out outranks the account's, but only once", async ({
    visit,
    user,
  }) => {
    const north = await user("North");
    await north.call("PATCH", "/me", { language: "es" });
    const page = await visit("/sign-in");
    await menu(page).selectOption("ja");
    await expectLanguage(page, "ja");
    await signInAs(page, north.username);
    await expectSaved(north, "ja");
    await expect.poll(() => storedLanguage(page)).toBe("ja");
    await expectLanguage(page, "ja");

    await changeElsewhere(page, north, "es");
    await expectLanguage(page, "ja");
    await goTo(page, "/games");
    await expectLanguage(page, "es");
  });

  test("a choice made offline waits for the network", async ({ visit, guest }) => {
    const north = await guest("North");
    const page = await visit("/how-to-play", north);
    await expectSaved(north, "en");
    await page.context().setOffline(true);
    await menu(page).selectOption("es");
    await expect(page.getByText("The language will change when")).toBeVisible();
    await page.context().setOffline(false);
    await expectSaved(north, "es");
    await goTo(page, "/lobby");
    await expectLanguage(page, "es");
  });

  test("a language with no catalogue, or a blocked cookie, reloads nothing", async ({
    visit,
    guest,
  }) => {
    const north = await guest("North");
    await north.call("PATCH", "/me", { language: "tlh" });
    const page = await visit("/", north);
    await page.addInitScript(() => {
      if (location.search) Object.defineProperty(document, "cookie", { get: () => "", set() {} });
    });
    for (const [language, path] of [
      ["tlh", "/lobby"],
      ["ja", "/lobby?blocked"],
    ]) {
      await changeElsewhere(page, north, language, path);
      const loads = countLoads(page);
      await goTo(page, "/games");
      await expect(heading(page, "My games")).toBeVisible();
      expect(loads).toEqual([]);
      await expectSaved(north, language);
    }
    await menu(page).selectOption("es");
    await expect(page.getByText("This browser blocks cookies")).toBeVisible();
    await expect(menu(page)).toHaveValue("en");
  });

  test("a cookie that never reaches the server costs one reload", async ({ visit, guest }) => {
    const north = await guest("North");
    await north.call("PATCH", "/me", { language: "ja" });
    const page = await visit("/", north);
    await page.addInitScript(() =>
      Object.defineProperty(document, "cookie", { get: () => "language=ja", set() {} }),
    );
    await expect.poll(() => storedLanguage(page)).toBe("ja");
    // The front page could still set the real cookie, so it is left first.
    await page.goto("/healthz");
    await page.context().clearCookies();
    const loads = countLoads(page);
    await page.goto("/lobby", { waitUntil: "commit" });
    await expect(heading(page, "Lobby")).toBeVisible();
    await goTo(page, "/games");
    await expect(heading(page, "My games")).toBeVisible();
    expect(loads).toHaveLength(2);
  });

  test("neither a fresh recovery code nor a mailed link's code is lost", async ({
    visit,
    guest,
  }) => {
    const north = await guest("North");
    const page = await visit("/account", north);
    await button(page, "Make a recovery code").click();
    await expect(page.getByLabel("Your recovery code")).toBeVisible();
    await menu(page).selectOption("ja");
    await expect(page.getByText("The language will change when")).toBeVisible();
    await expect(page.getByLabel("Your recovery code")).toBeVisible();
    await goTo(page, "/lobby");
    await expectLanguage(page, "ja");

    const reader = await visit("/unsubscribe#code=from-a-mail");
    await menu(reader).selectOption("es");
    await expectLanguage(reader, "es");
    await expect(reader).toHaveURL("/unsubscribe");
    const [sent] = await Promise.all([reader.waitForRequest(/email\/unsubscribe/), submit(reader)]);
    expect(sent.postDataJSON()).toEqual({ code: "from-a-mail" });
  });

  test("the catalogue's game is offered first, ahead of the country's", async ({ visit }) => {
    const page = await visit("/new", null, { locale: "en-IN" });
    // The Spanish catalogue names no game.
    for (const [tag, preset] of [
      ["ja", "Shichi Narabe"],
      ["es", "Badam Satti"],
      ["zh-Hant", "Pai Qi"],
    ]) {
      await menu(page).selectOption(tag);
      await expectLanguage(page, tag);
      await expect(page.getByRole("radio").first()).toHaveValue(preset);
      await expect(page.getByRole("radio").first()).toBeChecked();
    }
  });

  test("a time that ends a sentence does not double its full stop", async ({ visit, guest }) => {
    const north = await guest("North");
    const game = await north.open({ players: 4 });
    const page = await visit(`/games/${game.id}`, north, { locale: "es-MX" });
    await expect(main(page)).toContainText(/\d\s[ap]\.\s?m\./);
    await expect(main(page)).not.toContainText("..");
  });

  test("no account gets the pseudo-language", async ({ visit, server }) => {
    const page = await visit("/lobby");
    await page.context().addCookies([{ name: "language", value: "en-XA", url: server.url }]);
    await page.goto("/device");
    await submit(page);
    await expect(page.locator("[name=user_code]")).toBeVisible();
    const player = await playerOn(page, server);
    expect((await player.me()).language).toBeNull();
    await changeElsewhere(page, player, "ja");
    await page.reload();
    await expectLanguage(page, "en-XA");
  });
});

test.describe("input methods", () => {
  /** Types through the browser's own input method, and checks that nothing interrupts it. */
  async function compose(field: Locator, text: string) {
    const browser = await field.page().context().newCDPSession(field.page());
    await field.clear();
    const end = text.length;
    await browser.send("Input.imeSetComposition", { text, selectionStart: end, selectionEnd: end });
    await expect(field).toHaveValue(text);
    await browser.send("Input.insertText", { text });
  }

  test("full-width numbers and usernames work, and names stay as typed", async ({
    visit,
    user,
  }) => {
    const [north, carol] = [await user("North"), await user("Carol")];
    const page = await visit("/sign-in");
    await signInWith(page, fullWidth(`@${north.username}`));
    await expect(heading(page, "My games")).toBeVisible();
    await page.goto("/new");
    await page.getByText("More settings").click();
    await compose(page.getByLabel("Table name"), "Ｎｏ．７");
    await compose(page.getByLabel("Invite by username"), fullWidth(carol.username));
    const stake = page.getByLabel("Chips a point");
    for (const wrong of ["５０００", "１．５", "ー１", "abc"]) {
      await compose(stake, wrong);
      await button(page, "Open the table").click();
      await expect(stake).toHaveAccessibleErrorMessage(/^Use a whole number from 0 to /);
    }
    await compose(stake, "१२");
    await expect(stake).toHaveValue("12");
    await compose(stake, "１０");
    await expect(stake).toHaveValue("10");
    await button(page, "Open the table").click();
    expect(await north.look(await gameOn(page))).toMatchObject({
      name: "Ｎｏ．７",
      stake: 10,
      invited: [{ username: carol.username }],
    });
  });

  test("a correction leaves the caret where it was @firefox", async ({ visit }) => {
    const page = await visit("/sign-up");
    const username = page.getByLabel("Username");
    await username.fill("ad");
    await username.press("ArrowLeft");
    await username.pressSequentially("ｂーｃ");
    await expect(username).toHaveValue("ab-cd");
  });

  test("an Enter that ends a composition submits nothing", async ({ visit, guest }) => {
    const page = await visit("/account", await guest("North"));
    const name = page.getByLabel("Your name");
    const browser = await page.context().newCDPSession(page);
    const enter = (windowsVirtualKeyCode: number) =>
      browser.send("Input.dispatchKeyEvent", {
        type: "keyDown",
        key: "Enter",
        text: "\r",
        windowsVirtualKeyCode,
      });
    await name.clear();
    await page.evaluate(() => {
      for (const type of ["keydown", "submit"])
        addEventListener(type, () => document.body.classList.add(type));
    });
    await browser.send("Input.imeSetComposition", {
      text: "はな",
      selectionStart: 2,
      selectionEnd: 2,
    });
    await enter(13);
    await browser.send("Input.insertText", { text: "花" });
    // Safari sends the key after the composition has ended.
    await enter(229);
    await expect(page.locator("body")).toHaveClass("");
    await enter(13);
    await expect(page.locator("body")).toHaveClass("keydown submit");
    await expect(page.getByText("Name saved.")).toBeVisible();
  });
});
