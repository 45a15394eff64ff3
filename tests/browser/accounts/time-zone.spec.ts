// The browser tells the server its time zone.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { button, gameOn, heading, playerOn, signInWith } from "../support/table.js";

const TOKYO = { timezoneId: "Asia/Tokyo" };

/** Collects the requests that carry a zone. */
function zonesSent(page: Page) {
  const sent: string[] = [];
  page.on("request", (request) => {
    if (request.postData()?.includes("time_zone"))
      sent.push(`${request.method()} ${new URL(request.url()).pathname}`);
  });
  return sent;
}

test("a new guest has the browser's zone from the start", async ({ visit, server }) => {
  const page = await visit("/", null, TOKYO);
  const sent = zonesSent(page);
  await button(page, "Play against bots").click();
  await gameOn(page);
  expect((await (await playerOn(page, server)).me()).time_zone).toBe("Asia/Tokyo");
  expect(sent).toEqual(["POST /v1/guests"]);
});

test("a user's zone follows them, on opening a page and on signing in", async ({ visit, user }) => {
  const north = await user("North");
  const zone = async () => (await north.me()).time_zone;
  await visit("/", north, TOKYO);
  await expect.poll(zone).toBe("Asia/Tokyo");
  // Chromium still calls India's zone by this older name.
  await signInWith(await visit("/sign-in", null, { timezoneId: "Asia/Calcutta" }), north.username);
  await expect.poll(zone).toBe("Asia/Calcutta");
});

test("a zone that the server refuses blocks nothing, and is sent once", async ({ visit }) => {
  const page = await visit("/");
  await page.addInitScript(() => {
    const real = Intl.DateTimeFormat.prototype.resolvedOptions;
    Intl.DateTimeFormat.prototype.resolvedOptions = function () {
      return { ...real.call(this), timeZone: "Mars/Olympus" };
    };
  });
  const sent = zonesSent(page);
  await page.goto("/sign-up");
  await signInWith(page, `martian${Date.now() % 1e9}`, "Sign up");
  await expect(heading(page, "You have signed up")).toBeVisible();
  await page.goto("/account");
  await page.getByLabel("Your name").fill("Martian");
  await button(page, "Save name").click();
  await expect(page.getByText("Name saved.")).toBeVisible();
  expect(sent).toEqual(["POST /v1/users"]);
});
