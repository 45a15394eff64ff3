// The user's own part in a tournament: entering it, going to their table, and leaving.

import { request } from "../client/request.js";
import { enter } from "../client/seating.js";
import { takesEntries } from "../game/tournament-words.js";
import { h } from "../lib/dom.js";
import { button, confirmed, form, nameField } from "../ui/controls.js";

/**
 * @param {Api.Tournament} tournament
 * @param {string} path `/tournaments/ID` or `/tournament-invites/CODE`: whichever lets the visitor in.
 * @param {() => unknown} onChange
 */
export function entryControls(tournament, path, onChange) {
  const { you, status, stage, players, max_players } = tournament;
  if (status !== "waiting" && status !== "active") return null;
  const table =
    you?.game_id &&
    h("a", { class: "button primary", href: `/games/${you.game_id}` }, "Go to your table");

  async function leave() {
    const game = you?.game_id ? "Your present game goes on until you leave that too." : false;
    if (!(await confirmed("Leave the tournament", "You will be seated no more.", game))) return;
    await request("POST", `${path}/leave`);
    await onChange();
  }
  if (you?.entered) {
    const next = takesEntries(tournament)
      ? "You are entered. This page takes you to your table when the next stage starts."
      : "You have played your last game.";
    return [
      !table && h("p", {}, next),
      h(
        "div",
        { class: "actions" },
        table,
        takesEntries(tournament) && button("Leave the tournament", leave),
      ),
    ];
  }
  if (you?.removed) return [table, h("p", {}, "You have been removed from this tournament.")];
  if (!takesEntries(tournament))
    return [table, h("p", {}, "The last stage has begun, so entries are closed.")];
  if (tournament.pool === "bots")
    return h("p", {}, "This tournament is for bot accounts, which enter it through the API.");
  if (players >= max_players) return [table, h("p", {}, "The tournament is full.")];
  return [
    table,
    form(
      "Enter the tournament",
      (value) => enter(path, value("display_name").trim()).finally(onChange),
      nameField(),
      stage > 0 && h("small", {}, `If you enter, you will play from stage ${stage + 1}.`),
    ),
  ];
}
