// Asking someone whether an app may act for them.

import { ensureUser } from "../client/seating.js";
import { currentUser } from "../client/session.js";
import { actions, h, narrowPage, paragraph, small } from "../lib/dom.js";
import { rich, t } from "../lib/messages.js";
import { detour, refreshView } from "../lib/navigation.js";
import { button, form, nameField } from "./controls.js";

/** @type {Record<string, string>} */
export const SCOPES = {
  read: t("app-may-read"),
  play: t("app-may-play"),
  stake: t("app-may-stake"),
  webhooks: t("app-may-notify"),
};

/** @param {string[]} scopes */
export const scopeList = (scopes) =>
  h(
    "ul",
    { class: "scopes" },
    scopes.map((scope) => h("li", {}, SCOPES[scope] ?? scope)),
  );

/**
 * Names an app's owner by their unique username, because an app's own name can be faked.
 * @param {Pick<Api.PublicApp, "name" | "owner">} app
 */
export const madeBy = ({ owner }) =>
  owner ? t("app-made-by", { username: owner.username }) : t("app-built-in");

/** Ways for a signed-out visitor to sign in, as consent needs an account. */
export const waysIn = () => [
  form(
    t("app-as-guest"),
    (value) => ensureUser(value("display_name").trim()).then(refreshView),
    nameField(),
  ),
  h("a", { class: "button", href: detour("/sign-in") }, t("sign-in-account")),
];

/**
 * @param {Pick<Api.PublicApp, "name" | "owner">} app
 * @param {string[]} scopes
 * @param {Child} caution
 * @param {(approve: boolean) => Promise<unknown>} answer
 */
export function consentPage(app, scopes, caution, answer) {
  const me = currentUser();
  const choice = me && [
    paragraph(
      rich(me.guest ? "app-you-guest" : "app-you-user", {
        name: h("b", {}, h("bdi", {}, me.display_name)),
        username: me.username,
      }),
      " ",
      h("a", { href: detour("/sign-in") }, t("app-switch")),
    ),
    actions(
      button(t("form-cancel"), () => answer(false)),
      button(t("app-allow"), () => answer(true), { class: "button primary" }),
    ),
  ];
  return narrowPage(
    rich("app-question", { app: h("bdi", {}, app.name) }),
    h(
      "div",
      { class: "panel" },
      paragraph(
        app.owner ? t("app-intro", { username: app.owner.username }) : t("app-intro-built-in"),
      ),
      scopeList(scopes),
      paragraph(caution),
      small(t("app-limits")),
    ),
    h("div", { class: "panel" }, choice ?? waysIn()),
  );
}
