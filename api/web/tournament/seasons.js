// The seasons around a tournament: the winners of earlier ones, and the way to the next.

import { find } from "../client/request.js";
import { startNextSeason } from "../client/tournaments.js";
import { tournamentProgress } from "../game/tournament-words.js";
import { fill, h, paragraph, quiet, redraw, small } from "../lib/dom.js";
import { locale, t } from "../lib/messages.js";
import { go } from "../lib/navigation.js";
import { button, panel } from "../ui/controls.js";
import { toast } from "../ui/shell.js";
import { isOrganiser } from "./organiser.js";

/** Each past season costs a request, as a season names only the one before it. */
const SEASONS_AT_A_TIME = 5;

/** @param {Api.Tournament} tournament */
function seasonLine(tournament) {
  const { id, season, finished_at } = tournament;
  const ended = new Date(finished_at ?? "");
  return h(
    "li",
    {},
    h("a", { href: `/tournaments/${id}` }, t("league-season", { season })),
    h("span", {}, tournamentProgress(tournament)),
    small(ended.toLocaleDateString(locale, { month: "short", year: "numeric" })),
  );
}

/**
 * The list fills in after the page is shown.
 * @type {(tournament: Api.Tournament, signal: AbortSignal) => Child}
 */
export function pastWinners({ previous_id }, signal) {
  if (!previous_id) return null;
  const [list, note] = [
    h("ul", { class: "roster", "aria-label": t("league-past-winners") }),
    h("div"),
  ];
  /** @type {string | null} */
  let earlier = previous_id;

  async function loadMore() {
    for (let count = 0; earlier && count < SEASONS_AT_A_TIME; count++) {
      /** @type {Api.Tournament | null} */
      const season = await find(`/tournaments/${earlier}`, signal);
      if (season) list.append(seasonLine(season));
      else fill(note, quiet(t("league-earlier-hidden")));
      earlier = season?.previous_id ?? null;
    }
    more.hidden = earlier === null;
  }
  async function showMore() {
    const known = list.children.length;
    await loadMore();
    list.children[known]?.querySelector("a")?.focus();
  }
  const more = button(t("league-earlier"), showMore, { hidden: true });
  loadMore().catch(toast);
  const element = panel(t("league-past-winners"), list, note, more);
  element.classList.add("past-winners");
  return element;
}

/** @param {Api.Tournament} tournament */
function nextSeasonPanel(tournament) {
  const { finished_at, next_id, season, you, schedule } = tournament;
  if (!finished_at) return null;
  if (next_id) {
    const link = { class: "button primary", href: `/tournaments/${next_id}` };
    return panel(t("league-over"), h("a", link, t("league-go-to-season", { season: season + 1 })));
  }
  const maySucceed = Boolean(you?.may_succeed);
  if (!isOrganiser(tournament) && !maySucceed)
    return schedule && panel(t("league-over"), paragraph(t("league-no-next")));
  const start = async () => go(`/tournaments/${await startNextSeason(tournament)}`);
  return panel(
    schedule ? t("league-over") : t("cup-play-again"),
    maySucceed && paragraph(t("league-succeed")),
    paragraph(t("league-next-note")),
    button(t("league-start-next"), start, { class: "button primary" }),
  );
}

export function createNextSeason() {
  const element = h("div");
  /** @param {Api.Tournament} tournament */
  function draw(tournament) {
    const { finished_at, next_id, organiser, you } = tournament;
    redraw(element, [finished_at, next_id, organiser, you], () => nextSeasonPanel(tournament));
  }
  return { element, draw };
}
