// The user's name, password and account.

import { get, request } from "../client/request.js";
import { setSession, setUser } from "../client/session.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { go } from "../lib/navigation.js";
import { button, confirmed, field, form, panel } from "../ui/controls.js";
import { toast } from "../ui/shell.js";

function passwordForm() {
  const element = form(
    "Change password",
    async (value) => {
      await request("PUT", "/me/password", {
        current_password: value("current_password"),
        new_password: value("new_password"),
      });
      element.reset();
      toast("Password changed. Your other devices are signed out.");
    },
    field(
      "Current password",
      h("input", {
        name: "current_password",
        type: "password",
        required: true,
        autocomplete: "current-password",
      }),
    ),
    field(
      "New password",
      h("input", {
        name: "new_password",
        type: "password",
        required: true,
        autocomplete: "new-password",
      }),
    ),
  );
  return element;
}

/** @type {(label: string, path: string, warning: string | false) => HTMLElement} */
const exitButton = (label, path, warning) =>
  button(label, async () => {
    if (warning && !(await confirmed(warning, label))) return;
    await request("DELETE", path);
    setSession(null);
    go("/");
  });

/** @param {import("../lib/navigation.js").Page} page */
export default async function accountView({ signal, show }) {
  /** @type {Api.Me} */
  const me = await get("/me", signal);
  setUser(me);
  const rename = form(
    "Save name",
    async (value) => {
      setUser(await request("PATCH", "/me", { display_name: value("display_name") }));
      toast("Name saved.");
    },
    field(
      "Your name",
      h("input", { name: "display_name", value: me.display_name, required: true, maxlength: 40 }),
    ),
  );
  show(
    "Account",
    h(
      "div",
      { class: "page narrow" },
      h("h1", {}, "Account"),
      h(
        "p",
        { class: "quiet" },
        "Friends can invite you as ",
        h("b", {}, me.username),
        ". ",
        h("a", { href: `/players/${me.username}` }, "See your stats"),
        ".",
      ),
      me.guest &&
        panel(
          "You are a guest",
          h("p", {}, "Only this browser can reach your games. Sign up to keep them."),
          h("a", { class: "button primary", href: "/sign-up" }, "Sign up"),
        ),
      h(
        "div",
        { class: "tiles pairs" },
        h(
          "a",
          { class: "panel", href: "/ledger" },
          h("strong", {}, plural(me.chips.balance, "chip")),
          h("span", {}, "See the ledger"),
        ),
        h(
          "a",
          { class: "panel", href: "/developer" },
          h("strong", {}, "Tokens and webhooks"),
          h("span", {}, "For scripts and bots"),
        ),
      ),
      panel("At the table", rename),
      !me.guest && panel("Password", passwordForm()),
      h(
        "div",
        { class: "actions" },
        exitButton(
          "Sign out",
          "/sessions/current",
          me.guest && "A guest cannot sign in again, so your games and chips will be lost.",
        ),
        exitButton(
          "Delete account",
          "/me",
          "You will leave your games, and this cannot be undone.",
        ),
      ),
    ),
  );
}
