// What only the organiser can do.

import { request } from "../client/request.js";
import { currentUser } from "../client/session.js";
import { takesEntries } from "../game/tournament-words.js";
import { markedName } from "../game/words.js";
import { actions, h, paragraph } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { button, confirmed } from "../ui/controls.js";

/** @param {Api.Tournament} tournament */
export const isOrganiser = ({ organiser }) => organiser.id === currentUser()?.id;

/** @param {Api.Tournament} tournament */
export const settingsLink = ({ id }) =>
  h("a", { class: "button", href: `/tournaments/${id}/settings` }, "Settings and invitations");

/** @type {(tournament: Api.Tournament, onChange: () => unknown) => Child} */
export function organiserControls(tournament, onChange) {
  if (tournament.finished_at) return null;
  if (!takesEntries(tournament)) return settingsLink(tournament);
  const { id, stage, players, games_in_play, advance } = tournament;
  /** @type {(action: string, body?: object) => Promise<unknown>} */
  const post = (action, body) =>
    request("POST", `/tournaments/${id}/${action}`, body).finally(onChange);

  const [label, warning] =
    stage === 0
      ? ["Call it off", "The tournament will be cancelled for everyone."]
      : ["End after this stage", `Stage ${stage} will be the last, and its games still count.`];
  const end = async () => (await confirmed(label, warning)) && post("end");
  const mayStart = stage === 0 || (advance === "manual" && games_in_play === 0);
  return [
    mayStart && players < 2 && paragraph(`A stage needs 2 entrants, and you have ${players}.`),
    games_in_play > 0 &&
      paragraph(
        `The next stage waits for ${plural(games_in_play, "table")}. Each below says whose turn it is.`,
      ),
    actions(
      mayStart &&
        players >= 2 &&
        // Sending the expected stage keeps a second tap, or a stale page, from starting an extra one.
        button(`Start stage ${stage + 1}`, () => post("advance", { expected_stage: stage }), {
          class: "button primary",
        }),
      button(label, end),
      settingsLink(tournament),
    ),
  ];
}

/** @type {(id: string, standing: Api.Standing, onChange: () => unknown) => Child} */
export function removeEntrantButton(id, { user, removed }, onChange) {
  async function remove() {
    const warning = `${markedName(user)} (@${user.username}) will be seated no more, and cannot enter again or win. If they are in a game, a bot takes their seat at once, and it earns them no points.`;
    if (!(await confirmed("Remove", warning))) return;
    await request("DELETE", `/tournaments/${id}/players/${user.username}`).finally(onChange);
  }
  const props = {
    class: "link",
    "aria-label": `Remove ${markedName(user)}`,
    "data-key": `remove-${user.id}`,
  };
  return !removed && [" · ", button("Remove", remove, props)];
}
