// Personal tokens.

import { request } from "../client/request.js";
import { h, paragraph } from "../lib/dom.js";
import { button, confirmed, entry, field, form, panel, select } from "../ui/controls.js";
import { checkboxes, secretList } from "./fields.js";

/** @type {Api.Scope[]} */
const OPTIONAL_SCOPES = ["play", "stake", "webhooks"];

/**
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} onRevoke
 */
export function tokensPanel(signal, onRevoke) {
  const { list, secret, refresh, reveal } = secretList(
    "/me/tokens",
    signal,
    tokenEntry,
    (it) => it.id,
  );

  /** @param {Api.Token} token */
  function tokenEntry({ id, name, scopes, expires_at }) {
    const revoke = async () => {
      const warning = `Whatever uses ${name} will stop working, and its webhooks will go.`;
      if (!(await confirmed("Revoke", warning))) return;
      await request("DELETE", `/me/tokens/${id}`);
      await Promise.all([refresh(), onRevoke()]);
    };
    const tense = expires_at && Date.parse(expires_at) < Date.now() ? "expired" : "expires";
    const expiry = expires_at
      ? `${tense} ${new Date(expires_at).toLocaleDateString()}`
      : "never expires";
    return entry(
      name,
      `${scopes.join(", ")} · ${expiry}`,
      button("Revoke", revoke, { "aria-label": `Revoke ${name}` }),
    );
  }

  const create = form(
    "Create token",
    async (value, data) => {
      const body = {
        name: value("name"),
        scopes: ["read", ...data.getAll("scopes")],
        expires_in_days: Number(value("days")) || null,
      };
      /** @type {Api.Token} */
      const { id, name, token } = await request("POST", "/me/tokens", body);
      create.reset();
      await reveal(id, `Your token “${name}”, shown only now`, token);
    },
    h(
      "div",
      { class: "fields" },
      field("Token name", h("input", { name: "name", required: true, maxlength: 80 })),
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
  const element = panel(
    "Personal tokens",
    paragraph("A token lets a script play as you. Send it as a bearer token."),
    list,
    create,
    secret,
  );
  return { element, refresh };
}
