// Signing in, and signing up, which turns a guest into a user with the same games and chips.

import { request } from "../client/request.js";
import { currentUser, setSession, setUser } from "../client/session.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { field, form } from "../ui/controls.js";

/** @param {import("../lib/navigation.js").Page} page */
export default function signInView({ id, query, show }) {
  const isNew = id === "up";
  const isGuest = Boolean(currentUser()?.guest);
  const title = isNew ? "Sign up" : "Sign in";
  // Only a plain path of this site is followed.
  const next = query.get("next")?.match(/^(\/[\w-]+)+(\?[\w=&]+)?$/)?.[0] ?? "/games";

  /** @param {(name: string) => string} value */
  async function submit(value) {
    /** @type {Api.Credentials} */
    const credentials = { username: value("username"), password: value("password") };
    if (isNew && currentUser()?.guest) setUser(await request("POST", "/me/register", credentials));
    else setSession(await request("POST", isNew ? "/users" : "/sessions", credentials));
    go(next, { replace: true });
  }

  const username = h("input", {
    name: "username",
    required: true,
    autocomplete: "username",
    autocapitalize: "none",
  });
  const password = h("input", {
    name: "password",
    type: "password",
    required: true,
    autocomplete: isNew ? "new-password" : "current-password",
  });
  const guestNote = isNew
    ? "Your games and chips come with you, and you can reach them from any device."
    : "You are playing as a guest. Signing in leaves that guest’s games behind; signing up keeps them.";
  show(
    title,
    h(
      "div",
      { class: "page narrow" },
      h("h1", {}, title),
      h(
        "p",
        { class: "quiet" },
        isGuest
          ? guestNote
          : "An account lets you carry on from any device, and be invited by name.",
      ),
      h(
        "div",
        { class: "panel" },
        form(
          title,
          submit,
          field("Username", username, isNew ? "3 to 24 letters, digits, _ or -." : undefined),
          field("Password", password, isNew ? "At least 8 characters." : undefined),
        ),
      ),
      h(
        "p",
        {},
        isNew ? "Have an account? " : "New here? ",
        h(
          "a",
          { href: `/sign-${isNew ? "in" : "up"}${location.search}` },
          isNew ? "Sign in" : "Sign up",
        ),
      ),
    ),
  );
}
