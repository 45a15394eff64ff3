// Apps and bot accounts, as their authors and their users meet them.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { DESKTOP, expect, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import { PASSWORD } from "./support/player.js";

const NAME = "<b>Club</b> bridge";
const VERIFIER = "v".repeat(43);

test("someone signs in on the consent page, allows an app, and revokes it", async ({
  server,
  user,
  browser,
}) => {
  const [author, ada] = [await user("Author"), await user("Ada")];
  const framing = createServer((request, response) => {
    response.setHeader("content-type", "text/html");
    response.end(request.url === "/frame" ? `<iframe src="${url}"></iframe>` : "Back at the app");
  });
  await once(framing.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(framing.address() as AddressInfo).port}`;
  const { client_id } = await author.call<Api.App>("POST", "/me/apps", {
    name: NAME,
    redirect_uris: ["http://127.0.0.1/back"],
  });
  const asked = { client_id, redirect_uri: `${origin}/back`, scope: "play stake", state: "a/b c" };
  const code_challenge = createHash("sha256").update(VERIFIER).digest("base64url");
  const query = new URLSearchParams({
    ...asked,
    response_type: "code",
    code_challenge,
    code_challenge_method: "S256",
  });
  const url = `${server.url}/oauth/authorize?${query}`;

  const page = await browser.newPage();
  try {
    const refusal = page.waitForEvent("console", (message) =>
      /frame-ancestors/.test(message.text()),
    );
    await page.goto(`${origin}/frame`);
    await refusal;

    await page.goto(url);
    await expect(page.getByRole("heading", { name: NAME })).toBeVisible();
    await page.getByRole("link", { name: "Sign in to an account" }).click();
    await page.getByLabel("Username").fill(ada.username);
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByRole("button", { name: "Sign in" }).click();
    await expect(page.getByText(`made by @${author.username}`)).toBeVisible();
    await expect(page.locator(".scopes li")).toHaveText([
      /See your games/,
      /play your cards/,
      /Stake your chips/,
    ]);
    await inspect(page, "consent");
    await page.getByRole("button", { name: "Allow" }).click();
    await expect(page.getByText("Back at the app")).toBeVisible();

    const back = new URL(page.url()).searchParams;
    expect(back.get("state")).toBe("a/b c");
    const exchange = {
      grant_type: "authorization_code",
      code: back.get("code") ?? "",
      code_verifier: VERIFIER,
    };
    const { access_token, scope } = await server.oauth("token", { ...asked, ...exchange });
    expect(scope).toBe("read play stake");

    await page.goto(`${server.url}/apps`);
    await expect(page.getByText(NAME)).toBeVisible();
    await inspect(page, "grants");
    await page.getByRole("button", { name: `Revoke ${NAME}` }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
    await expect(page.getByText("No app may act for you.")).toBeVisible();
    await expect(server.call(access_token, "GET", "/me")).rejects.toThrow();
  } finally {
    await page.close();
    framing.close();
  }
});

test("an author registers an app, and a visitor connects to it as a guest by its code", async ({
  server,
  user,
  visit,
}) => {
  const author = await visit("/developer", await user("Author"));
  await author.getByLabel("App name").fill(NAME);
  await author.getByLabel("Redirect URIs").fill("http://example.com/");
  await author.getByLabel("It runs on a server").check();
  await author.getByRole("button", { name: "Register app" }).click();
  await expect(author.getByText("Use up to 10 addresses")).toBeVisible();
  await author.getByLabel("Redirect URIs").clear();
  await author.getByRole("button", { name: "Register app" }).click();
  const app = {
    client_id: await author.getByLabel("Client ID").inputValue(),
    client_secret: await author.getByLabel("The client secret").inputValue(),
  };
  await inspect(author, "own-apps");

  const { user_code, device_code } = await server.oauth("device_authorization", app);
  const page = await visit("/device?user_code=BBBB-BBBB");
  await page.getByLabel("Your name").fill("Grace");
  await page.getByRole("button", { name: "Go on as a guest" }).click();
  await expect(page.getByText("That code is wrong")).toBeVisible();
  await page
    .getByLabel("The code that the app shows")
    .fill(user_code.toLowerCase().replace("-", " "));
  await page.getByRole("button", { name: "Go on" }).click();
  await page.getByRole("button", { name: "Allow" }).dblclick();
  await expect(page.getByRole("heading", { name: "Connected" })).toBeVisible();

  const grant_type = "urn:ietf:params:oauth:grant-type:device_code";
  const { access_token } = await server.oauth("token", { ...app, grant_type, device_code });
  expect((await server.call<Api.Me>(access_token, "GET", "/me")).display_name).toBe("Grace");
});

test("the API reference signs in by OAuth", async ({ user, visit }) => {
  const ada = await user("Ada");
  const page = await visit("/docs/#/accounts/get_me", ada, { viewport: DESKTOP });
  await page.locator(".auth-wrapper").getByRole("button", { name: "Authorize" }).click();
  const opened = page.waitForEvent("popup");
  await page
    .locator(".auth-container", { hasText: "authorizationCode" })
    .getByRole("button", { name: "Apply given OAuth2 credentials" })
    .first()
    .click();
  await (await opened).getByRole("button", { name: "Allow" }).click();
  await expect(
    page.getByRole("heading", { name: "Authorized", exact: true }).first(),
  ).toBeVisible();
  await page.locator(".close-modal").click();
  await page.getByRole("button", { name: "Try it out" }).click();
  await page.getByRole("button", { name: "Execute" }).click();
  await expect(page.locator(".live-responses-table")).toContainText(ada.username);
});

test("a bot account is made in the browser, and marked at a table and on its ladder", async ({
  server,
  user,
  visit,
}) => {
  const owners = [await user("Ada"), await user("Grace"), await user("Edsger")];
  const page = await visit("/developer", owners[0]);
  await page.getByLabel("Bot’s username").fill(`${owners[0].username}-b`);
  await page.getByRole("button", { name: "Create bot account" }).click();
  const tokens = [await page.getByLabel("The token of").inputValue()];
  for (const owner of owners.slice(1))
    tokens.push(
      (await owner.call<Api.BotAccount>("POST", "/me/bots", { username: `${owner.username}-b` }))
        .token,
    );

  let game: Api.Game | undefined;
  for (const token of tokens)
    game = await server.call<Api.Game>(token, "POST", "/games/quick", {
      players: 3,
      rounds: 1,
      stake: 0,
      autoplay: "all",
    });
  const marked = `${owners[0].username}-b [bot]`;
  await page.goto(`/games/${game?.id}`);
  await expect(page.getByRole("link", { name: marked }).first()).toBeVisible();
  await page.goto("/leaderboard");
  await page.getByRole("link", { name: "See the bots" }).click();
  await expect(page.getByRole("link", { name: marked })).toBeVisible();
  await inspect(page, "bot-ladder");
  await page.getByRole("link", { name: marked }).click();
  await expect(page.getByText(`a bot run by @${owners[0].username}`)).toBeVisible();
});
