// The host's controls for inviting and removing people before the deal.

import { find, isRefusal, request } from "../../client/request.js";
import { userName } from "../../game/words.js";
import { fill, h } from "../../lib/dom.js";
import { button, confirmed, field, form } from "../../ui/controls.js";
import { FieldMistake } from "../../ui/error-messages.js";

/** @typedef {(game: Api.Game) => void} OnAnswer */

/** Error messages for a host. The usual ones are worded for a player who is joining. @type {Record<string, string>} */
const NOT_INVITED = {
  invalid_field: "Nobody else has that username, or they cannot be invited by you.",
  already_seated: "They have a seat already.",
  seats_reserved: "Every empty seat is kept for someone. Withdraw an invitation first.",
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
      fill(outcome, `A seat is kept for @${username}.`);
    } catch (error) {
      const code = Object.keys(NOT_INVITED).find((each) => isRefusal(error, each));
      throw code ? new FieldMistake("username", NOT_INVITED[code]) : error;
    }
  }
  return form("Invite", invite, field("Keep a seat for a username", input), outcome);
}

/** @type {(game: Api.Game, user: Api.User, onAnswer: OnAnswer) => HTMLElement} */
export function removeButton(game, user, onAnswer) {
  const [name, path] = [userName(game, user), `/games/${game.id}`];
  const label = game.invited.includes(user) ? "Withdraw" : "Remove";
  async function remove() {
    if (!(await confirmed(label, `${name} will be unable to join unless you invite them.`))) return;
    // The response is empty if the player had already left.
    /** @type {Api.Game | null} */
    const now = (await request("DELETE", `${path}/players/${user.username}`)) ?? (await find(path));
    if (now) onAnswer(now);
  }
  return button(label, remove, {
    "aria-label": `${label} ${name}`,
    "data-key": `remove-${user.id}`,
  });
}
