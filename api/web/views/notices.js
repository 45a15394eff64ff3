// Where the user is told of their turns: on this device, on others, and in chats.

import { loadMe } from "../client/account.js";
import { checkForEmail, getsNoticesByEmail, sendsEmail } from "../client/email-support.js";
import { checkPush, ownWebhook } from "../client/push.js";
import { getAll, request } from "../client/request.js";
import { currentUser, onUserChange } from "../client/session.js";
import { actions, bringIntoSight, h, narrowPage, paragraph, quiet, redraw } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { returnPath } from "../lib/navigation.js";
import { every } from "../lib/timing.js";
import { button, confirmed, entry, field, form, panel, select } from "../ui/controls.js";
import { addressControls } from "../ui/email/address.js";
import { createPushSwitch } from "../ui/notices/push-switch.js";
import { webhookTests } from "../ui/notices/test-notice.js";

/** @type {[string, string][]} */
const CHATS = [
  ["text", "ntfy"],
  ["slack", "Slack"],
  ["discord", "Discord"],
];
const WHY_OFF =
  "Your password was changed, or the address kept failing or is gone. Turn it on only if you added it yourself.";

/**
 * Shows only a webhook's host, because the rest of its URL is a secret that onlookers could read.
 * @param {Api.Webhook} webhook
 */
function nameOf({ id, format, url }) {
  if (format === "web_push") return id === ownWebhook() ? "This device" : "Another device";
  return `${CHATS.find(([value]) => value === format)?.[1] ?? format} at ${new URL(url).host}`;
}

/** @param {number} count */
const offWords = (count) =>
  `Notices to ${plural(count, "address", "addresses")} are off. You can turn them on below.`;

/** @type {(webhook: Api.Webhook, test: import("../ui/notices/test-notice.js").Test, refresh: () => Promise<void>) => HTMLElement} */
function destination(webhook, test, refresh) {
  const path = `/me/webhooks/${webhook.id}`;
  const turnOn = () => request("PATCH", path, { enabled: true }).then(refresh);
  const remove = async () => {
    if (await confirmed("Remove", "No more notices will go there."))
      await request("DELETE", path).then(refresh);
  };
  return entry(
    nameOf(webhook),
    webhook.enabled ? "On" : [h("b", { class: "loss" }, "Off."), ` ${WHY_OFF}`],
    actions(
      !webhook.enabled && button("Turn on", turnOn, { class: "button primary" }),
      test.button,
      button("Remove", remove),
    ),
    test.outcome,
  );
}

/** @param {import("../lib/navigation.js").Page} page */
export default async function noticesView({ signal, show }) {
  const [list, warning] = [h("div"), h("div", { class: "banner", role: "status" })];
  const testOf = webhookTests(signal);
  const pushSwitch = createPushSwitch(refresh);
  /** @type {Api.Webhook[]} */
  let webhooks = [];
  async function refresh() {
    await checkPush().catch(() => {});
    /** @type {Api.Webhook[]} */
    const all = await getAll("/me/webhooks", signal);
    webhooks = all.filter(({ format }) => format !== "standard");
    const off = webhooks.filter(({ enabled }) => !enabled).length;
    redraw(warning, off, () => off > 0 && paragraph(offWords(off)));
    pushSwitch.draw();
    drawList();
  }

  function drawList() {
    const me = currentUser();
    const address = sendsEmail() && me && getsNoticesByEmail(me) && me.email;
    redraw(list, [webhooks, ownWebhook(), address], () => [
      address && entry(address, "On"),
      webhooks.map((webhook) => destination(webhook, testOf(webhook.id), refresh)),
      !address && webhooks.length === 0 && quiet("Nowhere yet."),
    ]);
  }

  const addChat = form(
    "Add address",
    async (value) => {
      const typed = value("url").trim();
      const url = typed.includes("://") ? typed : `https://${typed}`;
      await request("POST", "/me/webhooks", { url, format: value("format") });
      addChat.reset();
      await refresh();
      bringIntoSight(list);
    },
    field("Service", select("format", CHATS)),
    field(
      "Address",
      h("input", {
        name: "url",
        inputmode: "url",
        required: true,
        autocomplete: "off",
        "data-secret": true,
      }),
      "For ntfy, a topic that nobody could guess, such as ntfy.sh/your-secret-word. For Slack or Discord, a channel’s incoming webhook. Each post there names its player, so friends can share a channel. Adding an address again replaces it.",
    ),
  );

  const [hasEmail] = await Promise.all([checkForEmail(), refresh(), loadMe(signal)]);
  drawList();
  signal.addEventListener("abort", onUserChange(drawList));
  const back = returnPath();
  show(
    "Notices",
    narrowPage(
      "Notices",
      quiet(
        "Hear of your turns, invitations and results while Sevens is closed. You are not told of a turn that you take within 30 seconds.",
      ),
      warning,
      hasEmail && panel("By email", addressControls(signal)),
      panel("On this device", pushSwitch.element),
      panel("In a chat", addChat),
      panel("Where notices go", list),
      back && h("a", { class: "button", href: back }, "Go back"),
    ),
  );
  await every(15_000, signal, () => Promise.all([refresh(), hasEmail && loadMe(signal)]));
}
