// The apps that may act for the user.

import { getAll, request } from "../../client/request.js";
import { h, narrowPage, paragraph, redraw } from "../../lib/dom.js";
import { locale, t } from "../../lib/messages.js";
import { every } from "../../lib/timing.js";
import { madeBy, scopeList } from "../../ui/consent.js";
import { button, confirmed, entry } from "../../ui/controls.js";

const TITLE = t("app-list");

/** @param {import("../../lib/navigation.js").Page} page */
export default async function grantsView({ signal, show }) {
  const list = h("div", { class: "panel" });

  /** @param {Api.Grant} grant */
  function grantEntry(grant) {
    const { client_id, name, scopes, expires_at } = grant;
    const revoke = async () => {
      if (!(await confirmed(t("app-revoke"), t("app-revoke-warning", { app: name })))) return;
      await request("DELETE", `/me/grants/${client_id}`).then(refresh);
    };
    return entry(
      name,
      `${madeBy(grant)} · ${t("app-until", { date: new Date(expires_at).toLocaleDateString(locale) })}`,
      scopeList(scopes),
      button(t("app-revoke"), revoke, { "aria-label": t("app-revoke-named", { app: name }) }),
    );
  }

  async function refresh() {
    /** @type {Api.Grant[]} */
    const grants = await getAll("/me/grants", signal);
    redraw(list, grants, () => (grants.length ? grants.map(grantEntry) : paragraph(t("app-none"))));
  }

  await refresh();
  const connect = h("a", { class: "button", href: "/device" }, t("app-by-code"));
  show(TITLE, narrowPage(TITLE, list, connect));
  await every(4000, signal, refresh);
}
