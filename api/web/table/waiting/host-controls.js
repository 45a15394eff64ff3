// The host's controls for inviting and removing people before the deal.

import { find, isRefusal, request } from "../../client/request.js";
import { userName } from "../../game/words.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { button, confirmed, field, form } from "../../ui/controls.js";
import { FieldMistake } from "../../ui/error-messages.js";

/** @typedef {(game: Api.Game) => void} OnAnswer */

/** Error messages for a host. The usual ones are worded for a player who is joining. @type {Record<string, string>} */
const NOT_INVITED = {
  invalid_field: t("room-invite-unknown"),
  already_seated: t("room-invite-seated"),
  seats_reserved: t("room-invite-full"),
};

/** @type {(id: string, onAnswer: OnAnswer) => HTMLElement} */
export function inviteForm(id, onAnswer) {
  const input = h("input", { name: "username", required: true, autocapitalize: "none" });
  // Confirms the invitation here, because on a phone the list of seats is off the screen.
  const outcome = h("small", { role: "status" });
  /** @param {(name: string) => string} value */
  async function invite(value) {
    const username = value("username").trim().replace(/^@/, "");
    fill(outcome);
    try {
      onAnswer(await request("POST", `/games/${id}/invitations`, { username }));
      input.value = "";
      fill(outcome, t("room-invite-done", { username }));
    } catch (error) {
      const code = Object.keys(NOT_INVITED).find((each) => isRefusal(error, each));
      throw code ? new FieldMistake("username", NOT_INVITED[code]) : error;
    }
  }
  return form(t("room-invite"), invite, field(t("room-invite-label"), input), outcome);
}

/** @type {(game: Api.Game, user: Api.User, onAnswer: OnAnswer) => HTMLElement} */
export function removeButton(game, user, onAnswer) {
  const [name, path] = [userName(game, user), `/games/${game.id}`];
  const isInvited = game.invited.includes(user);
  const label = t(isInvited ? "room-withdraw" : "room-remove");
  async function remove() {
    if (!(await confirmed(label, t("room-remove-warning", { name })))) return;
    // The response is empty if the player had already left.
    /** @type {Api.Game | null} */
    const now = (await request("DELETE", `${path}/players/${user.username}`)) ?? (await find(path));
    if (now) onAnswer(now);
  }
  return button(label, remove, {
    "aria-label": t(isInvited ? "room-withdraw-name" : "room-remove-name", { name }),
    "data-key": `remove-${user.id}`,
  });
}
