// A player's name, as a link to their page.

import { h } from "../lib/dom.js";

/**
 * A bot or a deleted user has no page, and keeps a plain name.
 * @type {(user: Api.User | null, name: string) => Child}
 */
export const playerLink = (user, name) =>
  user && !user.username.startsWith("deleted-")
    ? h("a", { class: "player", href: `/players/${user.username}`, "data-key": user.id }, name)
    : name;
