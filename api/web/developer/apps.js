// The apps that the user has made.

import { request } from "../client/request.js";
import { actions, h, paragraph } from "../lib/dom.js";
import { button, confirmed, copyable, entry, field, form, panel } from "../ui/controls.js";
import { secretList } from "./fields.js";

/** @param {string} name */
const secretLabel = (name) => `The client secret of “${name}”, shown only now`;

/** @param {Api.App} [app] */
const appFields = (app) => [
  field(
    "App name",
    h("input", {
      name: "name",
      value: app?.name,
      required: true,
      maxlength: 80,
      "data-subject": app?.client_id,
    }),
  ),
  field(
    "Redirect URIs",
    h(
      "textarea",
      { name: "redirect_uris", rows: 3, autocapitalize: "none", spellcheck: "false" },
      app?.redirect_uris.join("\n"),
    ),
    "One on each line. The device flow needs none.",
  ),
];

/** @param {(name: string) => string} value */
const chosen = (value) => ({
  name: value("name"),
  redirect_uris: value("redirect_uris").match(/\S+/g) ?? [],
});

/** @type {(app: Api.App, list: Pick<ReturnType<typeof secretList>, "refresh" | "reveal">) => HTMLElement} */
function appEntry(app, { refresh, reveal }) {
  const { client_id, name, confidential } = app;
  const path = `/me/apps/${client_id}`;
  const replace = async () => {
    const warning = "The old secret and the app’s own tokens will stop working.";
    if (!(await confirmed("New secret", warning))) return;
    /** @type {Api.App} */
    const { client_secret } = await request("POST", `${path}/secret`);
    await reveal(client_id, secretLabel(name), client_secret);
  };
  const remove = async () => {
    if (await confirmed("Delete", `${name} will stop working for everyone who uses it.`))
      await request("DELETE", path).then(refresh);
  };
  const edit = form(
    "Save",
    (value) => request("PATCH", path, chosen(value)).then(refresh),
    appFields(app),
  );
  return entry(
    name,
    confidential ? "Confidential: it has a secret" : "Public: it has no secret",
    copyable("Client ID", client_id),
    h("details", {}, h("summary", {}, "Change"), edit),
    actions(
      confidential && button("New secret", replace, { "aria-label": `New secret for ${name}` }),
      button("Delete", remove, { "aria-label": `Delete ${name}` }),
    ),
  );
}

/** @param {AbortSignal} signal */
export function appsPanel(signal) {
  const { list, secret, refresh, reveal } = secretList(
    "/me/apps",
    signal,
    /** @returns {HTMLElement} */ (/** @type {Api.App} */ app) =>
      appEntry(app, { refresh, reveal }),
    (it) => it.client_id,
  );

  const create = form(
    "Register app",
    async (value, data) => {
      /** @type {Api.App} */
      const app = await request("POST", "/me/apps", {
        ...chosen(value),
        confidential: data.has("confidential"),
      });
      create.reset();
      await (app.client_secret
        ? reveal(app.client_id, secretLabel(app.name), app.client_secret)
        : refresh());
    },
    appFields(),
    h(
      "div",
      { class: "checks" },
      h(
        "label",
        {},
        h("input", { type: "checkbox", name: "confidential" }),
        "It runs on a server, and can keep a secret",
      ),
    ),
  );
  const about = paragraph("An app acts for the people who allow it, through OAuth 2.");
  return { element: panel("Your apps", about, list, create, secret), refresh };
}
