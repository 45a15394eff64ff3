// Where the user is told of their turns: on this device, on others, and in chats.

import { checkPush, ownWebhook } from "../client/push.js";
import { get, getAll, request } from "../client/request.js";
import { fill, h, redraw } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { returnPath } from "../lib/navigation.js";
import { every, sleep } from "../lib/timing.js";
import { button, confirmed, entry, field, form, panel, select } from "../ui/controls.js";
import { createPushSwitch } from "../ui/push-switch.js";

/** @type {[string, string][]} */
const CHATS = [
  ["text", "ntfy"],
  ["slack", "Slack"],
  ["discord", "Discord"],
];
const WHY_OFF =
  "Your password was changed, or the address kept failing or is gone. Turn it on only if you added it yourself.";
/** A little longer than the server waits for a receiver. */
const SECONDS_TO_ANSWER = 20;

/** The rest of the address is a secret, and this page may be seen over a shoulder. @param {Api.Webhook} webhook */
function nameOf({ id, format, url }) {
  if (format === "web_push") return id === ownWebhook() ? "This device" : "Another device";
  return `${CHATS.find(([value]) => value === format)?.[1] ?? format} at ${new URL(url).host}`;
}

/** @param {number} count */
const offWords = (count) =>
  `Notices to ${plural(count, "address", "addresses")} are off. You can turn them on below.`;

/** Sends a test, and says what came of it. @type {(path: string, signal: AbortSignal) => Promise<string>} */
async function tryOut(path, signal) {
  /** @type {() => Promise<Api.Page<Api.Delivery>>} */
  const log = () => get(`${path}/deliveries?limit=10`, signal);
  const earlier = (await log()).items.map(({ id }) => id);
  await request("POST", `${path}/test`);
  for (let tries = 0; tries < 2 * SECONDS_TO_ANSWER; tries++) {
    await sleep(500, signal);
    const { items } = await log();
    const test = items.find((it) => it.type === "ping" && !earlier.includes(it.id));
    if (!test) continue;
    if (test.status === null) return `The test failed: ${test.error}.`;
    if (test.status < 300) return "The test was accepted. It should arrive in a moment.";
    return `The test was refused, with the status ${test.status}. Check the address.`;
  }
  return "The test is still waiting to be sent.";
}

/** @type {(webhook: Api.Webhook, signal: AbortSignal, refresh: () => Promise<void>) => HTMLElement} */
function destination(webhook, signal, refresh) {
  const [path, outcome] = [`/me/webhooks/${webhook.id}`, h("p", { role: "status" })];
  const test = async () => {
    fill(outcome, "Sending a test…");
    fill(outcome, await tryOut(path, signal).finally(() => fill(outcome)));
  };
  const turnOn = () => request("PATCH", path, { enabled: true }).then(refresh);
  const remove = async () => {
    if (await confirmed("Remove", "No more notices will go there."))
      await request("DELETE", path).then(refresh);
  };
  return entry(
    nameOf(webhook),
    webhook.enabled ? "On" : [h("b", { class: "loss" }, "Off."), ` ${WHY_OFF}`],
    h(
      "div",
      { class: "actions" },
      !webhook.enabled && button("Turn on", turnOn, { class: "button primary" }),
      button("Send a test", test),
      button("Remove", remove),
    ),
    outcome,
  );
}

/** @param {import("../lib/navigation.js").Page} page */
export default async function noticesView({ signal, show }) {
  const [list, warning] = [h("div"), h("div", { class: "banner", role: "status" })];
  const pushSwitch = createPushSwitch(refresh);
  async function refresh() {
    await checkPush().catch(() => {});
    /** @type {Api.Webhook[]} */
    const all = await getAll("/me/webhooks", signal);
    const webhooks = all.filter(({ format }) => format !== "standard");
    const off = webhooks.filter(({ enabled }) => !enabled).length;
    redraw(warning, off, () => off > 0 && h("p", {}, offWords(off)));
    pushSwitch.draw();
    redraw(list, [webhooks, ownWebhook()], () =>
      webhooks.length
        ? webhooks.map((webhook) => destination(webhook, signal, refresh))
        : h("p", { class: "quiet" }, "Nowhere yet."),
    );
  }

  const addChat = form(
    "Add address",
    async (value) => {
      const typed = value("url").trim();
      const url = typed.includes("://") ? typed : `https://${typed}`;
      await request("POST", "/me/webhooks", { url, format: value("format") });
      addChat.reset();
      await refresh();
    },
    field("Service", select("format", CHATS)),
    field(
      "Address",
      h("input", { name: "url", inputmode: "url", required: true, autocomplete: "off" }),
      "For ntfy, a topic that nobody could guess, such as ntfy.sh/your-secret-word. For Slack or Discord, a channel’s incoming webhook. Each post there names its player, so friends can share a channel. Adding an address again replaces it.",
    ),
  );

  await refresh();
  const back = returnPath();
  show(
    "Notices",
    h(
      "div",
      { class: "page narrow" },
      h("h1", {}, "Notices"),
      h(
        "p",
        { class: "quiet" },
        "Hear of your turns, invitations and results while Sevens is closed. You are not told of a turn that you take within 30 seconds.",
      ),
      warning,
      panel("On this device", pushSwitch.element),
      panel("In a chat", addChat),
      panel("Where notices go", list),
      back && h("a", { class: "button", href: back }, "Go back"),
    ),
  );
  await every(15_000, signal, refresh);
}
