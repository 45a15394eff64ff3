// Notices on a device and in a chat. No browser here can reach its maker's push service, so a
// receiver takes its place, and hands what a stock library decrypts to the real service worker.

import { createECDH, randomBytes } from "node:crypto";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import { importJWK, jwtVerify } from "jose";
import { expect, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import { SUIT_EACH } from "./support/player.js";
import { startReceiver } from "./support/receiver.js";
import type { Server } from "./support/server.js";
import { button, confirm, heading, main } from "./support/table.js";

const ece: { decrypt(body: Buffer, keys: object): Buffer } = createRequire(import.meta.url)(
  "http_ece",
);

const pushSwitch = (page: Page) => page.getByRole("switch", { name: "Notices on this device" });

/** Runs in the page. The subscription outlasts a reload, as a real one does. */
function subscribeTo({ endpoint, keys }: { endpoint: string; keys: object }) {
  const subscription = {
    endpoint,
    toJSON: () => ({ endpoint, keys }),
    unsubscribe: async () => localStorage.removeItem("subscribed"),
  };
  Object.assign(PushManager.prototype, {
    getSubscription: async () => (localStorage.subscribed ? subscription : null),
    subscribe: async ({ applicationServerKey }: PushSubscriptionOptionsInit) => {
      localStorage.subscribed = applicationServerKey;
      return subscription;
    },
  });
}

async function verifyVapid(authorization: string | undefined, key: string, audience: string) {
  const [, token, named] = authorization?.match(/^vapid t=([^,]+),k=(\S+)$/) ?? [];
  expect(named).toBe(key);
  const point = Buffer.from(key, "base64url");
  const [x, y] = [1, 33].map((start) => point.toString("base64url", start, start + 32));
  const publicKey = await importJWK({ kty: "EC", crv: "P-256", x, y }, "ES256");
  const { payload } = await jwtVerify(token, publicKey, { audience, requiredClaims: ["exp"] });
  expect(Number(payload.exp) - Date.now() / 1000).toBeLessThan(24 * 3600);
}

test("a push becomes a notification that leads to the game, until the user signs out", {
  tag: "@notifications",
}, async ({ visit, user, server }) => {
  const [north, east, receiver] = [await user("North"), await user("East"), await startReceiver()];
  const [privateKey, authSecret] = [createECDH("prime256v1"), randomBytes(16)];
  const keys = {
    p256dh: privateKey.generateKeys("base64url"),
    auth: authSecret.toString("base64url"),
  };
  const page = await visit("/", north, {
    baseURL: server.secureUrl,
    permissions: ["notifications"],
  });
  await page.addInitScript(subscribeTo, { endpoint: `${receiver.origin}/push`, keys });
  await expect(heading(page, "Sevens")).toBeVisible();
  await expect(pushSwitch(page)).toHaveCount(0);

  const game = await north.open({ name: "Friday night", bots: 2, deal: SUIT_EACH });
  await page.goto(`/games/${game.id}`);
  await expect(pushSwitch(page)).toBeVisible();
  await inspect(page, "push-offer");
  const started = page.context().waitForEvent("serviceworker");
  await pushSwitch(page).check();
  const webhooks = async () =>
    (await north.call<Api.Page<Api.Webhook>>("GET", "/me/webhooks")).items;
  await expect.poll(webhooks).toMatchObject([{ format: "web_push" }]);
  const [{ id }] = await webhooks();
  await expect.poll(() => page.evaluate(() => localStorage["sevens.push"] ?? "")).toContain(id);
  await north.call("PATCH", `/me/webhooks/${id}`, { delay_seconds: 0 });
  const key = await page.evaluate(() => localStorage.subscribed);
  await page.goto("/notices");
  await expect(pushSwitch(page)).toBeChecked();

  const [worker, browser] = [await started, await page.context().newCDPSession(page)];
  const registered = new Promise<string>((resolve) =>
    browser.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await browser.send("ServiceWorker.enable");
  // Chromium forgets a notification that is listed while it is still being put up, so the test
  // counts those that are up before it lists any.
  await worker.evaluate(`{
    const show = registration.showNotification.bind(registration);
    self.putUp = 0;
    registration.showNotification = (...given) => show(...given).then(() => self.putUp++);
  }`);
  async function relay(count: number) {
    await expect.poll(() => receiver.received.length).toBe(count);
    const { headers, body } = receiver.received[count - 1];
    await verifyVapid(headers.authorization, key, receiver.origin);
    expect(headers).toMatchObject({ "content-encoding": "aes128gcm" });
    expect(headers).not.toHaveProperty("topic");
    const data = String(ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret }));
    const registrationId = await registered;
    await browser.send("ServiceWorker.deliverPushMessage", {
      origin: server.secureUrl,
      registrationId,
      data,
    });
    await expect.poll(() => worker.evaluate("self.putUp")).toBe(count);
  }
  const shown = () =>
    worker.evaluate("registration.getNotifications().then((all) => all.map(({ body }) => body))");

  await east.join(game);
  await relay(1);
  expect(await shown()).toEqual([expect.stringMatching(/^Your turn in Friday night, until/)]);
  await north.call("PATCH", `/games/${game.id}/seat`, { autoplay: "all" });
  await east.autoplay(game);
  await relay(2);
  expect(await shown()).toEqual(["You won Friday night."]);

  // Only a person's own tap may open a window, so the test sees which one is asked for when
  // there is none.
  const opened = await worker.evaluate(`new Promise(async (resolve) => {
    clients.matchAll = async () => [];
    clients.openWindow = resolve;
    const [notification] = await registration.getNotifications();
    const tap = new NotificationEvent("notificationclick", { notification });
    dispatchEvent(Object.assign(tap, { waitUntil() {} }));
  })`);
  expect(opened).toBe(`${server.secureUrl}/games/${game.id}`);
  await expect.poll(shown).toEqual([]);

  const served = page.waitForResponse(/\/static\/[\w-]+\/main\.js$/);
  await page.goto("/account");
  expect((await served).fromServiceWorker()).toBe(false);
  await button(page, "Sign out").click();
  await expect.poll(() => page.evaluate(() => localStorage.subscribed)).toBeUndefined();
  await expect(() => expect(webhooks).rejects.toThrow("unauthenticated")).toPass();
});

/**
 * Starts the real service worker. Only a person's own tap may focus or open a window, and only one,
 * so the worker is given a record of that in its place.
 */
async function startWorker(page: Page) {
  const started = page.context().waitForEvent("serviceworker");
  // The table's security policy would not let the test name a script.
  const bare = await page.context().newPage();
  await bare.goto("/healthz");
  await bare.evaluate(async () => {
    await navigator.serviceWorker.register("/service-worker.js");
    await navigator.serviceWorker.ready;
  });
  await bare.close();
  const worker = await started;
  await worker.evaluate(`{
    WindowClient.prototype.focus = async function () {
      self.raised.push("focus " + new URL(this.url).pathname);
      return this;
    };
    clients.openWindow = async (address) => void self.raised.push("open " + address);
    self.fire = async (event) => {
      const work = [];
      dispatchEvent(Object.assign(event, { waitUntil: (promise) => work.push(promise) }));
      await Promise.all(work);
    };
  }`);
  const push = (data: string) =>
    worker.evaluate(`fire(new PushEvent("push", { data: ${JSON.stringify(data)} }))`);
  return {
    worker,
    push,
    notify: (path: string, text: string) =>
      push(JSON.stringify({ data: { url: `https://cards.example.com${path}`, text } })),
    shown: () =>
      worker.evaluate("registration.getNotifications().then((all) => all.map(({ body }) => body))"),
    /**
     * Gives what was opened, or focused. A tab goes by the path at which it was loaded. A patient
     * worker waits for every tab's answer, which on a busy machine may be late.
     */
    tap: ({ isPatient = true } = {}) =>
      worker.evaluate(`registration.getNotifications().then(async ([notification]) => {
        self.raised = [];
        if (${isPatient}) self.setTimeout = () => {};
        await fire(new NotificationEvent("notificationclick", { notification }));
        return raised;
      })`),
  };
}

/**
 * Starts the worker, and stops the pages from listing notifications. A page lists them to close those
 * that it has shown, and Chromium loses a notification that is being shown at that moment.
 */
async function startWorkerForTaps(page: Page) {
  const listNone = () => {
    // A new tab starts on a blank page, which has no service workers.
    if (isSecureContext) ServiceWorkerRegistration.prototype.getNotifications = async () => [];
  };
  await page.context().addInitScript(listNone);
  await page.evaluate(listNone);
  return startWorker(page);
}

/** Script that imports one of the running page's own modules. */
const importing = (name: string) =>
  `import(new URL("${name}", document.querySelector("script").src))`;

/** Moves within the page, as the table's own links do. */
const follow = (page: Page, path: string) =>
  page.evaluate(`${importing("lib/navigation.js")}.then(({ go }) => go("${path}"))`);

test.describe("notifications", { tag: "@notifications" }, () => {
  const allowed = (server: Server) => ({
    baseURL: server.secureUrl,
    permissions: ["notifications"],
  });

  test("a tap brings the game back to a tab that has left it", async ({ visit, guest, server }) => {
    const north = await guest("North");
    const path = `/games/${(await north.open({ name: "Friday night" })).id}`;
    const page = await visit(path, north, allowed(server));
    await expect(heading(page, "Friday night")).toBeVisible();
    const { notify, tap } = await startWorkerForTaps(page);
    await follow(page, "/lobby");
    await page.evaluate(`${importing("ui/controls.js")}.then((controls) => {
      window.answer = controls.confirmed("Leave", "This is in the way.");
    })`);
    await expect(page.getByRole("dialog")).toBeVisible();

    await notify(path, "Your turn");
    expect(await tap()).toEqual([`focus ${path}`]);
    await expect(page).toHaveURL(path);
    await expect(heading(page, "Friday night")).toBeVisible();
    expect(await page.evaluate("window.answer")).toBe(false);
  });

  test("a tap finds the tab that has moved to the game", async ({ visit, guest, server }) => {
    const north = await guest("North");
    const path = `/games/${(await north.open({ name: "Friday night" })).id}`;
    const before = await visit("/leaderboard", north, allowed(server));
    const { notify, tap } = await startWorkerForTaps(before);
    const [page, after] = [await before.context().newPage(), await before.context().newPage()];
    await page.goto("/lobby");
    await after.goto("/games");
    await follow(page, path);
    await expect(heading(page, "Friday night")).toBeVisible();

    await notify(path, "Your turn");
    expect(await tap()).toEqual(["focus /lobby"]);
    const paths = [before, page, after].map((tab) => tab.evaluate("location.pathname"));
    expect(await Promise.all(paths)).toEqual(["/leaderboard", path, "/games"]);
  });

  test("a tap loads a tab that does not answer, and spares other pages", async ({
    visit,
    server,
  }) => {
    const page = await visit("/", null, allowed(server));
    const { notify, tap } = await startWorkerForTaps(page);
    await page.goto("/errors");
    await notify("/leaderboard", "Look");
    expect(await tap({ isPatient: false })).toEqual([`open ${server.secureUrl}/leaderboard`]);

    await page.addInitScript("navigator.serviceWorker.addEventListener = () => {}");
    await page.goto("/lobby");
    await notify("/leaderboard", "Look again");
    expect(await tap({ isPatient: false })).toEqual(["focus /lobby"]);
    await expect(page).toHaveURL("/leaderboard");
  });

  test("a newer notice replaces an older one in Safari too", async ({ visit, server }) => {
    const { worker, notify, shown } = await startWorker(await visit("/", null, allowed(server)));
    // As in WebKit, a tag replaces nothing, and nothing can be closed in its first 30 seconds.
    await worker.evaluate(`{
      let [now, all, timers] = [0, [], []];
      delete Notification.prototype.renotify;
      registration.getNotifications = async () => all;
      registration.showNotification = async (_, options) => {
        const since = now;
        const close = () => (all = all.filter((it) => it !== one || now - since < 30_000));
        const one = { ...options, close };
        all = [...all, one];
      };
      self.setTimeout = (task, delay) => timers.push({ task, due: now + delay });
      self.pass = async (time, isStopped) => {
        now += time;
        if (isStopped) timers = [];
        for (const { task, due } of timers) if (due <= now) await task();
        timers = timers.filter(({ due }) => due > now);
      };
    }`);
    await notify("/games/a", "A first");
    await notify("/games/b", "B first");
    await worker.evaluate("pass(60_000)");
    await notify("/games/a", "A second");
    expect(await shown()).toEqual(["B first", "A second"]);

    await Promise.all([notify("/games/a", "A third"), notify("/games/a", "A fourth")]);
    await worker.evaluate("pass(60_000)");
    expect(await shown()).toEqual(["B first", "A fourth"]);

    await notify("/games/b", "B second");
    await notify("/games/b", "B third");
    await worker.evaluate("pass(60_000, true)");
    await notify("/games/c", "C first");
    expect(await shown()).toEqual(["A fourth", "B third", "C first"]);
  });

  test("a push that cannot be read still shows something", async ({ visit, server }) => {
    const { push, shown } = await startWorker(await visit("/", null, allowed(server)));
    await push("not JSON");
    expect(await shown()).toEqual([""]);
  });

  test("a notification goes when its page comes into sight", async ({ visit, server }) => {
    const page = await visit("/", null, allowed(server));
    const { notify, shown } = await startWorker(page);
    await notify("/tournaments/a", "About A");
    await notify("/tournaments/b", "About B");
    await follow(page, "/tournaments/a");
    await expect.poll(shown).toEqual(["About B"]);

    await notify("/tournaments/a", "More about A");
    await page.evaluate(`document.dispatchEvent(new Event("visibilitychange"))`);
    await expect.poll(shown).toEqual(["About B"]);
  });
});

test("where push cannot work, the table says why and a chat address can be tested", async ({
  visit,
  guest,
  server,
}) => {
  const [north, receiver] = [await guest("North"), await startReceiver()];
  const page = await visit(`/games/${(await north.open({})).id}`, north);
  await expect(main(page)).toContainText("no notices from a site on plain HTTP");
  await page.getByRole("link", { name: "get them in a chat" }).click();
  for (const [path, outcome] of [
    ["/wrong", "refused, with the status 403"],
    ["/secret-topic", "The test was accepted."],
  ]) {
    await page.getByLabel("Address").fill(` ${receiver.origin}${path} `);
    await button(page, "Add address").click();
    await button(page, "Send a test").click();
    await expect(main(page)).toContainText(outcome);
    await expect(main(page)).not.toContainText(path);
    if (path !== "/wrong") await inspect(page, "notices");
    await button(page, "Remove").click();
    await confirm(page, "Remove");
    await expect(main(page)).toContainText("Nowhere yet.");
  }
  expect(String(receiver.received[1].body)).toContain("This is a test");

  await page.getByRole("link", { name: "Go back" }).click();
  await button(page, "Close: Be told when it is your turn").click();
  await page.reload();
  await expect(heading(page, "Keep a way back in")).toBeVisible();
  await expect(heading(page, "Be told when it is your turn")).toBeHidden();

  const secure = await visit("/notices", north, { baseURL: server.secureUrl, permissions: [] });
  await expect(main(secure)).toContainText("Notices from this site are blocked.");
  await secure.addInitScript("delete window.PushManager; navigator.standalone = false");
  await secure.reload();
  await expect(main(secure)).toContainText("Add to Home Screen");
});
