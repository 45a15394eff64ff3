// Who will play a league's next game, and who will not.

import { hasNamesake } from "../../game/tournament-summary.js";
import { distinctName, markedName } from "../../game/words.js";
import { h, quiet, small } from "../../lib/dom.js";
import { moment } from "../../lib/format.js";
import { t } from "../../lib/messages.js";

/** When the user comes back, if their time off covers the next game. @type {(user: Api.User, league: Api.Tournament) => string | null} */
export const awayThrough = ({ away_until }, { next_stage_at }) =>
  away_until && next_stage_at && Date.parse(away_until) > Date.parse(next_stage_at)
    ? moment(away_until)
    : null;

/**
 * @param {Api.Tournament} league
 * @param {Api.Standing[]} standings The rows that have been loaded, which may not be all of them.
 */
export function attendance(league, standings) {
  const members = standings.filter(({ withdrawn }) => !withdrawn);
  const out = members.filter(({ sits_out, user }) => sits_out || awayThrough(user, league));
  const playing = members.filter((member) => !out.includes(member));
  const isPartial = members.length < league.players && standings.length >= 50;

  /** @param {Api.Standing} standing */
  function person({ user }) {
    const name = hasNamesake(user, members) ? distinctName(user) : markedName(user);
    const until = awayThrough(user, league);
    return h(
      "li",
      {},
      h("bdi", {}, name),
      until && [" ", small(t("league-away-until", { time: until }))],
    );
  }
  /** @type {(title: string, people: Api.Standing[], style: string) => Child} */
  const group = (title, people, style) =>
    people.length > 0 &&
    h(
      "div",
      {},
      h("h3", {}, title),
      h("ul", { class: style, "aria-label": title }, people.map(person)),
    );

  return [
    group(t("league-playing"), playing, "attendance"),
    group(t("league-sitting-out"), out, "attendance out"),
    isPartial && quiet(t("league-partial")),
    !isPartial && playing.length < 2 && quiet(t("league-needs-two")),
  ];
}
