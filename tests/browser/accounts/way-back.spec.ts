// Time off, recovery codes, and passing an invite on.

import { createRequire } from "node:module";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { SUIT_EACH } from "../support/player.js";
import { AFTER_POLL, button, confirm, hand, heading, main, signInWith } from "../support/table.js";

const readQrCode: (
  pixels: Uint8ClampedArray,
  width: number,
  height: number,
) => { data: string } | null = createRequire(import.meta.url)("jsqr");

test("the others see who has taken time off, until they are back", async ({ visit, guest }) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await east.join(await north.open({ bots: 2, deal: SUIT_EACH }));
  const rival = await visit(`/games/${game.id}`, east);
  await expect(main(rival)).toContainText("North to play");

  const page = await visit("/account", north);
  await page.getByLabel("Away for").selectOption("14");
  await button(page, "Take time off").click();
  await expect(main(page)).toContainText("You are away until");
  await expect(main(rival)).toContainText(/North is away until .*17 days left/, AFTER_POLL);
  await inspect(rival, "rival-away");

  await page.getByRole("link", { name: "My games" }).click();
  await expect(heading(page, "My games")).toBeVisible();
  await inspect(page, "my-games-away", button(page, "I am back"));
  await button(page, "I am back").click();
  await expect(main(rival)).toContainText(/North to play.*3 days left/, AFTER_POLL);
  await page.getByRole("link", { name: "Account" }).click();
  await expect(main(page)).toContainText("You have 29 days left");
});

test("a guest's recovery code takes their game to another phone", async ({ visit, guest }) => {
  const north = await guest("North");
  const waiting = await north.open({});
  const page = await visit(`/games/${waiting.id}`, north);
  await button(page, "Make a recovery code").click();
  await expect(page.getByLabel("Your recovery code")).toBeVisible();
  const game = await north.start(waiting);
  await expect(hand(page)).toHaveCount(game.you?.hand.length ?? 0);
  const code = await page.getByLabel("Your recovery code").inputValue();
  await inspect(page, "recovery-code");
  await page.getByRole("link", { name: "Account" }).click();
  await button(page, "Sign out").click();
  await confirm(page, "Sign out");
  await expect.poll(() => page.evaluate(() => localStorage["sevens.leaving"])).toBe("[]");

  const phone = await visit(`/sign-in?next=/games/${game.id}`);
  await phone.getByRole("link", { name: "Use a recovery code" }).click();
  await phone.getByLabel("Recovery code").fill(code.toLowerCase());
  await phone.getByLabel("New password").fill("a guest has none");
  await button(phone, "Sign in").click();
  await expect(main(phone)).toContainText("leave the password empty");
  await phone.getByLabel("New password").clear();
  await button(phone, "Sign in").click();
  await expect(hand(phone)).toHaveCount(game.you?.hand.length ?? 0);
  await expect(main(phone)).toContainText("Your turn");
});

test("a lost phone is signed out from the new one", async ({ visit, guest }) => {
  const lost = await guest("North");
  const { code } = await lost.call<{ code: string }>("POST", "/me/recovery-code");
  const phone = await visit("/recover?next=/account");
  await phone.getByLabel("Recovery code").fill(code);
  await button(phone, "Sign in").click();
  await button(phone, "Sign other devices out").click();
  await confirm(phone, "Sign them out");
  await expect(phone.getByText("Your other devices are signed out.")).toBeVisible();
  await expect(lost.call("GET", "/me")).rejects.toThrow("unauthenticated");
});

test("a code from signing up replaces a forgotten password", async ({ visit, server }) => {
  const username = `forgetful${Date.now() % 1e9}`;
  const page = await visit("/sign-up");
  await signInWith(page, username, "Sign up");
  await button(page, "Make a recovery code").click();
  const code = await page.getByLabel("Your recovery code").inputValue();

  const other = await visit("/recover");
  await other.getByLabel("Recovery code").fill("not a code");
  await button(other, "Sign in").click();
  await expect(main(other)).toContainText("That code does not work.");
  await other.getByLabel("Recovery code").fill(code);
  await other.getByLabel("New password").fill("another password");
  await button(other, "Sign in").click();
  await expect(heading(other, "My games")).toBeVisible();
  await server.call(null, "POST", "/sessions", { username, password: "another password" });
});

test("an invite can be scanned, or given to the phone's share sheet", async ({
  visit,
  guest,
  server,
}) => {
  const north = await guest("North");
  const game = await north.open({ name: "Sunday night" });
  const [page, link] = [await visit("/", north), `${server.url}/join/${game.invite_code}`];
  await page.addInitScript("navigator.share = async (data) => { window.shared = data; }");
  await page.goto(`/games/${game.id}`);
  await button(page, "Share the link").click();
  expect(await page.evaluate("shared")).toEqual({ title: "Sunday night", url: link });

  const pixels = await page
    .getByRole("img", { name: "QR code" })
    .evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      const canvas = new OffscreenCanvas(200, 200).getContext("2d");
      canvas?.drawImage(image, 0, 0, 200, 200);
      return [...(canvas?.getImageData(0, 0, 200, 200).data ?? [])];
    });
  expect(readQrCode(Uint8ClampedArray.from(pixels), 200, 200)?.data).toBe(link);
});
