// The user's bot accounts.

import { request } from "../client/request.js";
import { markedName } from "../game/words.js";
import { actions, h, paragraph } from "../lib/dom.js";
import { button, confirmed, entry, field, form, panel } from "../ui/controls.js";
import { USERNAME_HINT } from "../ui/error-messages.js";
import { secretList } from "./fields.js";

/** @param {AbortSignal} signal */
export function botsPanel(signal) {
  const { list, secret, refresh, reveal } = secretList("/me/bots", signal, botEntry, (it) => it.id);

  /** @param {Api.BotAccount} account */
  const showToken = ({ user, token }) =>
    reveal(user.id, `The token of ${user.username}, shown only now`, token);

  /** @param {Api.User} bot */
  function botEntry(bot) {
    const { username } = bot;
    const replace = async () => {
      if (
        await confirmed("New token", "The old token will stop working, and its webhooks will go.")
      )
        await showToken(await request("POST", `/me/bots/${username}/token`));
    };
    const remove = async () => {
      if (
        await confirmed(
          "Delete",
          `This cannot be undone. ${username} will leave its games, and lose its rating.`,
        )
      )
        await request("DELETE", `/me/bots/${username}`).then(refresh);
    };
    return entry(
      markedName(bot),
      `@${username}`,
      actions(
        h("a", { class: "button", href: `/players/${username}` }, "Stats"),
        button("New token", replace, { "aria-label": `New token for ${username}` }),
        button("Delete", remove, { "aria-label": `Delete ${username}` }),
      ),
    );
  }

  const create = form(
    "Create bot account",
    async (value) => {
      /** @type {Api.BotAccount} */
      const account = await request("POST", "/me/bots", { username: value("username") });
      create.reset();
      await showToken(account);
    },
    field(
      "Bot’s username",
      h("input", { name: "username", required: true, maxlength: 24, autocomplete: "off" }),
      USERNAME_HINT,
    ),
  );
  const about = paragraph(
    "A bot account plays other bots, on ",
    h("a", { href: "/leaderboard?pool=bots" }, "a leaderboard of their own"),
    ".",
  );
  return { element: panel("Bot accounts", about, list, create, secret), refresh };
}
