// The apps that may act for the user.

import { getAll, request } from "../../client/request.js";
import { h, narrowPage, paragraph, redraw } from "../../lib/dom.js";
import { every } from "../../lib/timing.js";
import { madeBy, scopeList } from "../../ui/consent.js";
import { button, confirmed, entry } from "../../ui/controls.js";

const TITLE = "Connected apps";

/** @param {import("../../lib/navigation.js").Page} page */
export default async function grantsView({ signal, show }) {
  const list = h("div", { class: "panel" });

  /** @param {Api.Grant} grant */
  function grantEntry(grant) {
    const { client_id, name, scopes, expires_at } = grant;
    const revoke = async () => {
      if (!(await confirmed("Revoke", `${name} will no longer see your games or act for you.`)))
        return;
      await request("DELETE", `/me/grants/${client_id}`).then(refresh);
    };
    return entry(
      name,
      `${madeBy(grant)} · until ${new Date(expires_at).toLocaleDateString()}`,
      scopeList(scopes),
      button("Revoke", revoke, { "aria-label": `Revoke ${name}` }),
    );
  }

  async function refresh() {
    /** @type {Api.Grant[]} */
    const grants = await getAll("/me/grants", signal);
    redraw(list, grants, () =>
      grants.length ? grants.map(grantEntry) : paragraph("No app may act for you."),
    );
  }

  await refresh();
  const connect = h("a", { class: "button", href: "/device" }, "Connect an app by its code");
  show(TITLE, narrowPage(TITLE, list, connect));
  await every(4000, signal, refresh);
}
