// Blocking and reporting.

import { getAll, request } from "../client/request.js";
import { currentUser } from "../client/session.js";
import { fill, h, paragraph } from "../lib/dom.js";
import { asked, button, confirmed, entry, field } from "./controls.js";
import { toast } from "./shell.js";

const BLOCKING =
  "They will be taken off your waiting tables and your tournaments that have not begun. They will not be able to invite you or your bots, join your tables or open a rematch with you, and quick match will keep you apart. Games in play go on. They are not told why.";

/** @type {(label: string, about: {username: string} | {game_id: string}) => HTMLElement} */
export const reportButton = (label, about) =>
  button(label, async () => {
    const reason = h("textarea", {
      name: "reason",
      required: true,
      maxlength: 1000,
      rows: 4,
      "data-subject": JSON.stringify(about),
    });
    const sent = await asked(
      "Send the report",
      (value) => request("POST", "/reports", { ...about, reason: value("reason") }),
      field("What is wrong?", reason, "Only whoever runs this server sees it."),
    );
    if (sent) toast("Reported. Thank you.");
  });

/** The block and report controls on another user's page. @type {(user: Api.User, signal: AbortSignal) => Promise<HTMLElement | null>} */
export async function userActions({ id, username }, signal) {
  const me = currentUser();
  if (!me || me.id === id) return null;
  /** @type {Api.User[]} */
  const blocked = await getAll("/me/blocks", signal);
  const element = h("div", { class: "actions" });

  /** @param {boolean} isBlocked */
  function draw(isBlocked) {
    const toggle = async () => {
      if (!isBlocked && !(await confirmed("Block", BLOCKING))) return;
      await request(isBlocked ? "DELETE" : "PUT", `/me/blocks/${username}`);
      draw(!isBlocked);
    };
    fill(
      element,
      button(isBlocked ? "Unblock" : "Block", toggle, { "data-key": "block" }),
      reportButton("Report", { username }),
    );
  }
  draw(blocked.some((user) => user.id === id));
  return element;
}

/** @param {AbortSignal} signal */
export function blockList(signal) {
  const element = h("div");
  async function refresh() {
    /** @type {Api.User[]} */
    const blocked = await getAll("/me/blocks", signal);
    /** @param {Api.User} user */
    const row = ({ username, display_name }) =>
      entry(
        display_name,
        `@${username}`,
        button("Unblock", () => request("DELETE", `/me/blocks/${username}`).then(refresh), {
          "aria-label": `Unblock ${username}`,
        }),
      );
    fill(
      element,
      blocked.length
        ? blocked.map(row)
        : paragraph("Nobody. To block or report someone, tap their name."),
    );
  }
  refresh().catch(() => {});
  return element;
}
