// Personal tokens and webhooks.

import { get, getAll, request } from "../client/request.js";
import { fill, h } from "../lib/dom.js";
import { moment } from "../lib/format.js";
import {
  button,
  confirmed,
  copyable,
  dataTable,
  field,
  form,
  panel,
  select,
} from "../ui/controls.js";
import { toast } from "../ui/shell.js";

/** @type {Api.Scope[]} */
const OPTIONAL_SCOPES = ["play", "stake", "webhooks"];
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
];

/** @type {(legend: string, name: string, values: string[]) => HTMLElement} */
const checkboxes = (legend, name, values) =>
  h(
    "fieldset",
    { class: "checks" },
    h("legend", {}, legend),
    values.map((value) =>
      h("label", {}, h("input", { type: "checkbox", name, value, checked: true }), value),
    ),
  );

/** @type {(title: string, detail: string, ...rest: Child[]) => HTMLElement} */
const entry = (title, detail, ...rest) =>
  h("div", { class: "entry" }, h("strong", {}, title), h("small", {}, detail), rest);

/** @param {AbortSignal} signal */
async function tokensPanel(signal) {
  const [list, secret] = [h("div"), h("div", { class: "secret", role: "status" })];

  /** @param {Api.Token} token */
  function tokenEntry({ id, name, scopes, expires_at }) {
    const revoke = async () => {
      if (
        !(await confirmed(
          "Whatever uses this token will stop working, and its webhooks will go.",
          "Revoke",
        ))
      )
        return;
      await request("DELETE", `/me/tokens/${id}`);
      fill(secret);
      await refresh();
    };
    const expiry = expires_at
      ? `expires ${new Date(expires_at).toLocaleDateString()}`
      : "never expires";
    return entry(
      name,
      `${scopes.join(", ")} · ${expiry}`,
      button("Revoke", revoke, { "aria-label": `Revoke ${name}` }),
    );
  }
  const refresh = async () => fill(list, (await getAll("/me/tokens", signal)).map(tokenEntry));

  const create = form(
    "Create token",
    async (value, data) => {
      const body = {
        name: value("name"),
        scopes: ["read", ...data.getAll("scopes")],
        expires_in_days: Number(value("days")) || null,
      };
      /** @type {Api.Token} */
      const { token } = await request("POST", "/me/tokens", body);
      fill(secret, copyable("Your token, shown only now", token ?? ""));
      create.reset();
      await refresh();
    },
    h(
      "div",
      { class: "fields" },
      field("Token name", h("input", { name: "name", required: true })),
      field(
        "Expires",
        select("days", [
          [0, "Never"],
          [7, "In a week"],
          [30, "In 30 days"],
          [365, "In a year"],
        ]),
      ),
    ),
    checkboxes("Scopes besides read", "scopes", OPTIONAL_SCOPES),
  );
  await refresh();
  return panel(
    "Personal tokens",
    h("p", {}, "A token lets a script play as you. Send it as a bearer token."),
    list,
    create,
    secret,
  );
}

/** @type {(webhook: Api.Webhook, refresh: () => Promise<void>) => HTMLElement} */
function webhookEntry({ id, url, types, enabled }, refresh) {
  const path = `/me/webhooks/${id}`;
  const log = h("div");
  const showDeliveries = async () => {
    /** @type {Api.Page<Api.Delivery>} */
    const { items } = await get(`${path}/deliveries?limit=20`);
    const rows = items.map(({ type, at, attempt, status, error }) => [
      [type, h("small", {}, moment(at), error && ` · ${error}`)],
      attempt,
      status ?? "None",
    ]);
    fill(
      log,
      rows.length
        ? dataTable(["Notice", "Attempt", "Answer"], rows, "Deliveries")
        : h("small", {}, "Nothing has been sent yet."),
    );
  };
  const remove = async () => {
    if (await confirmed("No more notices will go to this address.", "Delete"))
      await request("DELETE", path).then(refresh);
  };
  return entry(
    url,
    `${enabled ? "On" : "Off"} · ${types.join(", ")}`,
    h(
      "div",
      { class: "actions" },
      button("Send a test", () =>
        request("POST", `${path}/test`).then(() => toast("A ping is on its way.")),
      ),
      button("Deliveries", showDeliveries),
      button(
        enabled ? "Turn off" : "Turn on",
        () => request("PATCH", path, { enabled: !enabled }).then(refresh),
        { "data-key": id },
      ),
      button("Delete", remove),
    ),
    log,
  );
}

/** @param {AbortSignal} signal */
async function webhooksPanel(signal) {
  const [list, secret] = [h("div"), h("div", { class: "secret", role: "status" })];
  /** @type {() => Promise<void>} */
  const refresh = async () =>
    fill(
      list,
      (await getAll("/me/webhooks", signal)).map((hook) => webhookEntry(hook, refresh)),
    );
  const create = form(
    "Add webhook",
    async (value, data) => {
      /** @type {Api.Webhook} */
      const hook = await request("POST", "/me/webhooks", {
        url: value("url"),
        types: data.getAll("types"),
      });
      fill(secret, copyable("Its signing secret, shown only now", hook.secret ?? ""));
      create.reset();
      await refresh();
    },
    field(
      "Address",
      h("input", {
        name: "url",
        type: "url",
        required: true,
        placeholder: "https://example.com/sevens",
      }),
    ),
    checkboxes("Notices", "types", NOTICES),
  );
  await refresh();
  return panel(
    "Webhooks",
    h("p", {}, "The server posts a signed notice when something happens in your games."),
    list,
    create,
    secret,
  );
}

/** @param {import("../lib/navigation.js").Page} page */
export default async function developerView({ signal, show }) {
  const title = "Tokens and webhooks";
  const panels = await Promise.all([tokensPanel(signal), webhooksPanel(signal)]);
  const intro = h(
    "p",
    { class: "quiet" },
    "This table uses only ",
    h("a", { href: "/docs" }, "the public API"),
    ", and so can you.",
  );
  show(title, h("div", { class: "page medium" }, h("h1", {}, title), intro, panels));
}
