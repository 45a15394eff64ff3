// Asking someone whether an app may act for them.

import { ensureUser } from "../client/seating.js";
import { currentUser } from "../client/session.js";
import { actions, h, narrowPage, paragraph, small } from "../lib/dom.js";
import { detour, refreshView } from "../lib/navigation.js";
import { button, form, nameField } from "./controls.js";

/** @type {Record<string, string>} */
export const SCOPES = {
  read: "See your games, private ones too, with your cards and your chips",
  play: "Open, join and leave games and tournaments, and play your cards",
  stake: "Stake your chips, and top them up",
  webhooks: "Have notices of your games sent to addresses that it chooses",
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
export const madeBy = ({ owner }) => (owner ? `made by @${owner.username}` : "part of this server");

/** Shown to a signed-out visitor, who needs an account before they can consent. */
export const waysIn = () => [
  form(
    "Go on as a guest",
    (value) => ensureUser(value("display_name").trim()).then(refreshView),
    nameField(),
  ),
  h("a", { class: "button", href: detour("/sign-in") }, "Sign in to an account"),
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
      "You are ",
      h("b", {}, h("bdi", {}, me.display_name)),
      me.guest ? ", a guest. " : ` (@${me.username}). `,
      h("a", { href: detour("/sign-in") }, "Use another account"),
    ),
    actions(
      button("Cancel", () => answer(false)),
      button("Allow", () => answer(true), { class: "button primary" }),
    ),
  ];
  return narrowPage(
    ["Let “", h("bdi", {}, app.name), "” act for you?"],
    h(
      "div",
      { class: "panel" },
      paragraph(`This app is ${madeBy(app)}. It will be able to:`),
      scopeList(scopes),
      paragraph(caution),
      small(
        "It will not see your password. This lasts a year, and you can end it sooner under Account.",
      ),
    ),
    h("div", { class: "panel" }, choice ?? waysIn()),
  );
}
