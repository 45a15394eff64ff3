// Where the user is told of their turns: on this device, on others, and in chats.

import { loadMe } from "../client/account.js";
import { checkForEmail, getsNoticesByEmail, sendsEmail } from "../client/email-support.js";
import { checkPush, ownWebhook } from "../client/push.js";
import { getAll, request } from "../client/request.js";
import { currentUser, onUserChange } from "../client/session.js";
import { actions, bringIntoSight, h, narrowPage, paragraph, quiet, redraw } from "../lib/dom.js";
import { SENTENCE_GAP } from "../lib/format.js";
import { t } from "../lib/messages.js";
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
const WHY_OFF = t("alerts-why-off");

/**
 * Shows only a webhook's host, because the rest of its URL is a secret that onlookers could read.
 * @param {Api.Webhook} webhook
 */
function nameOf({ id, format, url }) {
  if (format === "web_push")
    return id === ownWebhook() ? t("alerts-this-device") : t("alerts-other-device");
  const service = CHATS.find(([value]) => value === format)?.[1] ?? format;
  return t("alerts-chat-at", { service, host: new URL(url).host });
}

/** @type {(webhook: Api.Webhook, test: import("../ui/notices/test-notice.js").Test, refresh: () => Promise<void>) => HTMLElement} */
function destination(webhook, test, refresh) {
  const path = `/me/webhooks/${webhook.id}`;
  const turnOn = () => request("PATCH", path, { enabled: true }).then(refresh);
  const remove = async () => {
    if (await confirmed(t("alerts-remove"), t("alerts-remove-warning")))
      await request("DELETE", path).then(refresh);
  };
  return entry(
    nameOf(webhook),
    webhook.enabled
      ? t("alerts-on")
      : [h("b", { class: "loss" }, t("alerts-off")), SENTENCE_GAP, WHY_OFF],
    actions(
      !webhook.enabled && button(t("alerts-turn-on"), turnOn, { class: "button primary" }),
      test.button,
      button(t("alerts-remove"), remove),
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
    redraw(warning, off, () => off > 0 && paragraph(t("alerts-some-off", { count: off })));
    pushSwitch.draw();
    drawList();
  }

  function drawList() {
    const me = currentUser();
    const address = sendsEmail() && me && getsNoticesByEmail(me) && me.email;
    redraw(list, [webhooks, ownWebhook(), address], () => [
      address && entry(address, t("alerts-on")),
      webhooks.map((webhook) => destination(webhook, testOf(webhook.id), refresh)),
      !address && webhooks.length === 0 && quiet(t("alerts-nowhere")),
    ]);
  }

  const addChat = form(
    t("alerts-add"),
    async (value) => {
      const typed = value("url").trim();
      const url = typed.includes("://") ? typed : `https://${typed}`;
      await request("POST", "/me/webhooks", { url, format: value("format") });
      addChat.reset();
      await refresh();
      bringIntoSight(list);
    },
    field(t("alerts-service"), select("format", CHATS)),
    field(
      t("alerts-address"),
      h("input", {
        name: "url",
        inputmode: "url",
        required: true,
        autocomplete: "off",
        "data-secret": true,
      }),
      t("alerts-address-hint"),
    ),
  );

  const [hasEmail] = await Promise.all([checkForEmail(), refresh(), loadMe(signal)]);
  drawList();
  signal.addEventListener("abort", onUserChange(drawList));
  const back = returnPath();
  show(
    t("alerts-title"),
    narrowPage(
      t("alerts-title"),
      quiet(t("alerts-about")),
      warning,
      hasEmail && panel(t("alerts-by-email"), addressControls(signal)),
      panel(t("alerts-on-device"), pushSwitch.element),
      panel(t("alerts-in-chat"), addChat),
      panel(t("alerts-where"), list),
      back && h("a", { class: "button", href: back }, t("alerts-back")),
    ),
  );
  await every(15_000, signal, () => Promise.all([refresh(), hasEmail && loadMe(signal)]));
}
