// A league's next game: when it is, who will play, and whether the user can make it.

import { request } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { actions, h, paragraph, redraw, stack } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { button, panel } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { attendance, awayThrough } from "./attendance.js";
import { whenLines } from "./when.js";

/** @type {(league: Api.Tournament, awayUntil: string | null) => string | null} */
function ownWords({ you }, awayUntil) {
  if (!you?.entered) return null;
  if (awayUntil) return t("league-you-away", { time: awayUntil });
  return you.sits_out ? t("league-you-out") : t("league-you-in");
}

/** @type {(league: Api.Tournament, onChange: () => unknown) => HTMLElement} */
function sitOutButton({ id, you }, onChange) {
  const sits_out = !you?.sits_out;
  const send = () => request("PATCH", `/tournaments/${id}/entry`, { sits_out }).finally(onChange);
  return button(sits_out ? t("league-sit-out") : t("league-count-in"), send, {
    class: sits_out ? "button" : "button primary",
    "data-key": "sit-out",
  });
}

/** @param {Api.Tournament} league */
const calendarButton = ({ id }) =>
  button(t("league-calendar"), () => download(`/tournaments/${id}/calendar`, "sevens-league.ics"));

/** @param {() => unknown} onChange */
export function createNextGame(onChange) {
  const [when, people, controls] = [h("div", { class: "when" }), stack(), actions()];
  const own = h("p", { role: "status" });
  const element = panel(t("league-next-game"), when, own, controls, people);
  element.classList.add("next-game");

  /** @type {(league: Api.Tournament, standings: Api.Standing[]) => void} */
  function draw(league, standings) {
    const { you, schedule, next_stage_at, games_in_play, players } = league;
    element.hidden = next_stage_at === null;
    const me = standings.find(({ user }) => user.id === currentUser()?.id)?.user;
    const awayUntil = me ? awayThrough(me, league) : null;
    const words = ownWords(league, awayUntil);
    redraw(when, [schedule, next_stage_at, games_in_play > 0], () => [
      whenLines(league),
      games_in_play > 0 && paragraph(t("league-overrun")),
    ]);
    redraw(own, words, () => words);
    redraw(controls, [you?.entered, you?.sits_out, awayUntil], () => [
      you?.entered && !awayUntil && sitOutButton(league, onChange),
      awayUntil && h("a", { class: "button", href: "/account" }, t("league-change-away")),
      calendarButton(league),
    ]);
    redraw(people, [standings, next_stage_at, players], () => attendance(league, standings));
  }

  return { element, draw };
}
