// Giving, confirming, changing and removing an address, and where one is offered.

import { inspect } from "../support/inspect.js";
import { expect, newAddress, newTab, test } from "../support/mail.js";
import { PASSWORD, SUIT_EACH } from "../support/player.js";
import {
  button,
  confirm,
  dialog,
  heading,
  main,
  panel,
  playerOn,
  setHidden,
  signInWith,
} from "../support/table.js";
import { Cup } from "../support/tournament.js";

test("a user gives an address, confirms it elsewhere, changes it and removes it", async ({
  visit,
  user,
  mail,
}) => {
  const [north, first, second] = [await user("North"), newAddress(), newAddress()];
  const page = await visit("/account", north);
  const email = panel(page, "Email");
  const [address, password] = [email.getByLabel("address"), page.getByLabel("Sevens password")];
  await address.fill("north@nowhere");
  await password.fill("not my password");
  await button(page, "Send me the link").click();
  await expect(address).toHaveAccessibleErrorMessage(/^Check the address/);
  await address.fill(first);
  await button(page, "Send me the link").click();
  await expect(password).toHaveAccessibleErrorMessage(/password is not right/);
  await password.fill(PASSWORD);
  await button(page, "Send me the link").click();
  await expect(email).toContainText(`${first} is waiting for confirmation.`);
  await mail.confirmationLink(first);

  await button(page, "Send it again").click();
  await password.fill(PASSWORD);
  await confirm(page, "Send it again");
  await expect(email).toContainText("Another mail is on its way.");
  await inspect(page, "email-waiting");

  await setHidden(page, true);
  const other = await visit(await mail.confirmationLink(first));
  await expect(button(other, "Confirm my address")).toBeVisible();
  await expect(other).toHaveURL("/confirm-email");
  await inspect(other, "confirm-email", button(other, "Confirm my address"));
  expect((await north.me()).email_confirmed, "opening the link changes nothing").toBe(false);
  await button(other, "Confirm my address").click();
  await expect(heading(other, "Your address is confirmed")).toBeVisible();
  await setHidden(page, false);
  await expect(email).toContainText(`${first} is confirmed.`);
  await inspect(page, "email-confirmed");

  await page.getByRole("switch", { name: "Notices by email" }).uncheck();
  await expect.poll(async () => (await north.me()).email_notices).toBe(false);

  await button(page, "Change address").click();
  await expect(dialog(page)).toContainText("Your present address will stop working");
  await page.getByLabel("New email address").fill(second);
  await password.fill(PASSWORD);
  await inspect(page, "email-change");
  await confirm(page, "Send me the link");
  await expect(email).toContainText(`${second} is waiting for confirmation.`);

  await button(page, "Remove address").click();
  await confirm(page, "Remove address");
  await expect(email.getByLabel("Your email address")).toBeVisible();
  expect((await north.me()).email).toBeNull();
});

test("a confirmation works as another user, and a used one alarms nobody", async ({
  visit,
  guest,
  mail,
}) => {
  const [north, east, email] = [await guest("North"), await guest("East"), newAddress()];
  await north.call("PUT", "/me/email", { email });
  const link = await mail.confirmationLink(email);
  for (const [reader, outcome] of [
    [east, "Your address is confirmed"],
    [north, `${email} is already confirmed`],
    [null, "If you have used it before, all is well."],
  ] as const) {
    const page = await visit(link, reader);
    await button(page, "Confirm my address").click();
    await expect(main(page)).toContainText(outcome);
  }
  expect([(await north.me()).email_confirmed, (await east.me()).email]).toEqual([true, null]);

  const reloaded = await visit(link);
  await expect(reloaded).toHaveURL("/confirm-email");
  await reloaded.reload();
  await expect(main(reloaded)).toContainText("tap its link again");
  await reloaded.goto("/unsubscribe?code=cut-short");
  await button(reloaded, "Stop these mails").click();
  await expect(main(reloaded)).toContainText("The mails were not stopped.");
});

test("a refused address is explained, and can be mended", async ({ visit, guest, mail }) => {
  const [north, email] = [await guest("North"), newAddress()];
  await mail.setRefusing(true);
  try {
    await north.call("PUT", "/me/email", { email });
    await expect.poll(async () => (await north.me()).email_refused).toBe(true);
  } finally {
    await mail.setRefusing(false);
  }
  const page = await visit("/notices", north);
  await expect(panel(page, "By email")).toContainText(`Mail to ${email} was refused`);
  await inspect(page, "email-refused");
  await button(page, "Send it again").click();
  const tab = await newTab(page, await mail.confirmationLink(email));
  await button(tab, "Confirm my address").click();
  await expect(panel(page, "By email")).toContainText(`${email} is confirmed.`);
  await expect(panel(page, "Where notices go")).toContainText(email);
});

test("the limits on mail are put in plain words", async ({ visit, guest }) => {
  const north = await guest("North");
  for (let asked = 0; asked < 10; asked++)
    await north.call("PUT", "/me/email", { email: newAddress() });
  const page = await visit("/account", north);
  await button(page, "Send it again").click();
  await expect(page.getByText("You have asked for 10 confirmation mails in a day.")).toBeVisible();

  await page.goto("/confirm-email#code=any");
  for (const [status, json, words] of [
    [429, { code: "rate_limited" }, "That was too many tries. Wait 1 minute."],
    [409, { code: "email_unavailable" }, "This server does not send email."],
    [
      409,
      { code: "limit_reached", params: { reason: "accounts_of_address", limit: 10 } },
      "10 accounts already have this address.",
    ],
  ] as const) {
    const answer = { status, json, headers: { "Retry-After": "60" } };
    await page.route("**/v1/email/confirm", (route) => route.fulfill(answer));
    await button(page, "Confirm my address").click();
    await expect(main(page)).toContainText(words);
  }
});

test("a guest with an address is offered nothing, and keeps their games on signing out", async ({
  visit,
  guest,
  withAddress,
}) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await east.join(await north.open({ bots: 2, deal: SUIT_EACH }));
  const without = await visit("/account", north);
  await button(without, "Sign out").click();
  await expect(dialog(without)).toContainText("by confirming an email address");

  const address = await withAddress(east);
  const page = await visit(`/games/${game.id}`, east);
  await expect(main(page)).toContainText("North to play");
  await page.getByRole("link", { name: "Account" }).click();
  await expect(main(page)).toContainText("Your email address is your way back");
  const scripts = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
  expect(scripts.filter((name) => name.includes("offer-contents"))).toEqual([]);
  await button(page, "Sign out").click();
  await expect(dialog(page)).toContainText(`ask for a link to be mailed to ${address}`);
  await confirm(page, "Sign out");
  await expect.poll(() => page.evaluate(() => localStorage["sevens.leaving"])).toBe("[]");
  expect((await north.look(game)).seats[1].left).toBeFalsy();
});

test("email is offered on entering a tournament, and on signing up", async ({
  visit,
  guest,
  mail,
  server,
}) => {
  const [east, address] = [await guest("East"), newAddress()];
  const cup = await Cup.open(await guest("North"), [east], { turn_seconds: 86_400 });
  const entrant = await visit(cup.path, east);
  await expect(button(entrant, "Tell me by email")).toBeVisible();
  await expect(button(entrant, "Use my email address")).toBeVisible();

  const page = await visit("/sign-up");
  await signInWith(page, `newcomer${Date.now() % 1e9}`, "Sign up");
  await page.getByLabel("Your email address").fill(address);
  await inspect(page, "email-at-sign-up");
  await button(page, "Send me the link").click();
  await mail.confirmationLink(address);
  expect((await (await playerOn(page, server)).me()).email).toBe(address);
});

test("a new password shows an address that an intruder has just set", async ({ visit, user }) => {
  const [north, email] = [await user("North"), newAddress()];
  const warning = `This account’s email address is ${email}.`;
  const page = await visit("/account", north);
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("another password");
  await north.call("PUT", "/me/email", { email, password: PASSWORD });
  await button(page, "Change password").click();
  await expect(panel(page, "Password")).toContainText(warning);

  const { code } = await north.call<Api.RecoveryCode>("POST", "/me/recovery-code", {
    password: "another password",
  });
  const other = await visit("/recover");
  await other.getByLabel("Recovery code").fill(code);
  await other.getByLabel("New password").fill("a third password");
  await button(other, "Sign in").click();
  await expect(heading(other, "My games")).toBeVisible();
  await expect(other.getByText(warning)).toBeVisible();
});
