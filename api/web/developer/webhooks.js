// Webhooks for programs.

import { get, request } from "../client/request.js";
import { actions, bringIntoSight, fill, h, paragraph, small } from "../lib/dom.js";
import { moment } from "../lib/format.js";
import { button, confirmed, dataTable, entry, field, form, panel } from "../ui/controls.js";
import { FieldMistake } from "../ui/error-messages.js";
import { webhookTests } from "../ui/notices/test-notice.js";
import { checkboxes, secretList } from "./fields.js";

/** @type {Api.NoticeType[]} */
const NOTICES = [
  "your_turn",
  "turn_expiring",
  "turn_timed_out",
  "invited",
  "game_started",
  "round_ended",
  "game_finished",
  "game_cancelled",
  "tournament_finished",
  "tournament_withdrawn",
  "tournament_invited",
  "stage_soon",
];

/**
 * @param {Api.Webhook} webhook
 * @param {import("../ui/notices/test-notice.js").Test} test
 * @param {HTMLElement} log Where its deliveries are shown.
 * @param {() => Promise<void>} refresh
 */
function webhookEntry({ id, url, types, enabled }, test, log, refresh) {
  const path = `/me/webhooks/${id}`;
  const showDeliveries = async () => {
    /** @type {Api.Page<Api.Delivery>} */
    const { items } = await get(`${path}/deliveries?limit=20`);
    const rows = items.map(({ type, at, attempt, status, error }) => [
      [type, small(moment(at), error && ` · ${error}`)],
      attempt,
      status ?? "None",
    ]);
    fill(
      log,
      rows.length
        ? dataTable(["Notice", "Attempt", "Answer"], rows, "Deliveries")
        : small("Nothing has been sent yet."),
    );
    bringIntoSight(log);
  };
  const remove = async () => {
    if (await confirmed("Delete", "No more notices will go to this address."))
      await request("DELETE", path).then(refresh);
  };
  return entry(
    url,
    `${enabled ? "On" : "Off, by your choice, by a new password, or because it kept failing or answered 410"} · ${types.join(", ")}`,
    actions(
      test.button,
      button("Deliveries", showDeliveries),
      button(
        enabled ? "Turn off" : "Turn on",
        () => request("PATCH", path, { enabled: !enabled }).then(refresh),
        { "data-key": id },
      ),
      button("Delete", remove),
    ),
    test.outcome,
    log,
  );
}

/** @param {AbortSignal} signal */
export function webhooksPanel(signal) {
  const testOf = webhookTests(signal);
  /** Each webhook's delivery log, kept across redraws of the list. @type {Record<string, HTMLElement>} */
  const logs = {};
  /** @type {(hook: Api.Webhook) => Child} */
  function draw(hook) {
    logs[hook.id] ??= h("div");
    return (
      hook.format === "standard" && webhookEntry(hook, testOf(hook.id), logs[hook.id], refresh)
    );
  }
  const { list, secret, refresh, reveal } = secretList("/me/webhooks", signal, draw, (it) => it.id);
  const create = form(
    "Add webhook",
    async (value, data) => {
      const types = data.getAll("types");
      if (!types.length) throw new FieldMistake("types", "Choose at least one notice to send.");
      /** @type {Api.Webhook} */
      const hook = await request("POST", "/me/webhooks", { url: value("url"), types });
      create.reset();
      await reveal(hook.id, `The signing secret of ${hook.url}, shown only now`, hook.secret);
    },
    field(
      "Address",
      h("input", {
        name: "url",
        type: "url",
        required: true,
        placeholder: "https://example.com/sevens",
        "data-secret": true,
      }),
      "Adding an address again replaces its webhook, with a new secret.",
    ),
    checkboxes("Notices", "types", NOTICES),
  );
  const element = panel(
    "Webhooks",
    paragraph(
      "The server posts a signed notice when something happens in your games. Those for your devices and chats are under ",
      h("a", { href: "/notices" }, "Notices"),
      ".",
    ),
    list,
    create,
    secret,
  );
  return { element, refresh };
}
