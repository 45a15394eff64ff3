// What only a league's organiser can do on its page.

import { isRefusal, request } from "../../client/request.js";
import { takesEntries } from "../../game/tournament-words.js";
import { actions } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { button, confirmed } from "../../ui/controls.js";
import { settingsLink } from "../organiser.js";

const START = t("league-start");

/** @type {(league: Api.Tournament, onChange: () => unknown) => Child} */
export function leagueControls(league, onChange) {
  const { id, stage, players, games_in_play, finished_at } = league;
  if (finished_at) return null;

  async function start() {
    const isSure = await confirmed(START, t("league-start-warning"), t("league-start-replaces"));
    if (!isSure) return;
    try {
      await request("POST", `/tournaments/${id}/advance`, { expected_stage: stage });
    } catch (error) {
      // A conflict means that the game has started already, which is what was asked for.
      if (!isRefusal(error, "version_conflict")) throw error;
    } finally {
      await onChange();
    }
  }

  const [label, warning] =
    stage === 0
      ? [t("organise-call-off"), t("league-call-off-warning")]
      : [t("league-end"), t("league-end-warning", { stage })];
  const end = async () =>
    (await confirmed(label, warning)) &&
    request("POST", `/tournaments/${id}/end`).finally(onChange);

  return actions(
    settingsLink(league),
    takesEntries(league) && [
      players >= 2 && games_in_play === 0 && button(START, start),
      button(label, end),
    ],
  );
}
