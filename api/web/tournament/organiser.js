// What only the organiser can do.

import { request } from "../client/request.js";
import { currentUser } from "../client/session.js";
import { takesEntries } from "../game/tournament-words.js";
import { markedName } from "../game/words.js";
import { actions, h, paragraph } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { button, confirmed } from "../ui/controls.js";

/** @param {Api.Tournament} tournament */
export const isOrganiser = ({ organiser }) => organiser.id === currentUser()?.id;

/** @param {Api.Tournament} tournament */
export const settingsLink = ({ id }) =>
  h("a", { class: "button", href: `/tournaments/${id}/settings` }, t("organise-settings-title"));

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
      ? [t("organise-call-off"), t("cup-call-off-warning")]
      : [t("cup-end"), t("cup-end-warning", { stage })];
  const end = async () => (await confirmed(label, warning)) && post("end");
  const mayStart = stage === 0 || (advance === "manual" && games_in_play === 0);
  return [
    mayStart && players < 2 && paragraph(t("organise-too-few", { count: players })),
    games_in_play > 0 && paragraph(t("organise-waits", { count: games_in_play })),
    actions(
      mayStart &&
        players >= 2 &&
        // Sending the expected stage keeps a second tap, or a stale page, from starting an extra stage.
        button(
          t("organise-start", { stage: stage + 1 }),
          () => post("advance", { expected_stage: stage }),
          {
            class: "button primary",
          },
        ),
      button(label, end),
      settingsLink(tournament),
    ),
  ];
}

/** @type {(id: string, standing: Api.Standing, onChange: () => unknown) => Child} */
export function removeEntrantButton(id, { user, removed }, onChange) {
  async function remove() {
    const warning = t("organise-remove-warning", {
      name: markedName(user),
      username: user.username,
    });
    if (!(await confirmed(t("organise-remove"), warning))) return;
    await request("DELETE", `/tournaments/${id}/players/${user.username}`).finally(onChange);
  }
  const props = {
    class: "link",
    "aria-label": t("organise-remove-named", { name: markedName(user) }),
    "data-key": `remove-${user.id}`,
  };
  return !removed && [" · ", button(t("organise-remove"), remove, props)];
}
