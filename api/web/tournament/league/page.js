// The layout of a league's page.

import { currentUser } from "../../client/session.js";
import { remember } from "../../game/remembered.js";
import { takesEntries, tournamentProgress } from "../../game/tournament-words.js";
import { h, redraw, stack } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { panel } from "../../ui/controls.js";
import { inviteLink } from "../../ui/invite-link.js";
import { createOffers } from "../../ui/notices/offers.js";
import { createEntry, leaveButton } from "../entry.js";
import { createHeading } from "../heading.js";
import { isOrganiser, removeEntrantButton } from "../organiser.js";
import { createNextSeason, pastWinners } from "../seasons.js";
import { standingsSection } from "../standings-section.js";
import { createTables } from "../tables.js";
import { createNextGame } from "./next-game.js";
import { leagueControls } from "./organiser.js";

/** Passed as the turn length, so that a league offers notices as a table with slow turns does. */
const A_WEEK = 7 * 86400;

/** @param {Api.Tournament} league */
function inPlayPanel(league) {
  const { you, games_in_play } = league;
  const table = you?.entered && you.game_id;
  return (
    games_in_play > 0 &&
    panel(
      tournamentProgress(league),
      table &&
        h("a", { class: "button gold large", href: `/games/${table}` }, t("entry-go-to-table")),
    )
  );
}

/** @param {Api.Tournament} league */
function linkPanel({ invite_code, name }) {
  const note = t("league-link-note");
  return (
    invite_code && panel(t("league-link-title"), inviteLink(`/enter/${invite_code}`, name, note))
  );
}

/** @type {import("../page.js").Layout} */
export async function leaguePage(first, signal, refresh) {
  let league = first;
  /** @type {Api.Standing[]} */
  let rows = [];
  const [heading, offers] = [createHeading({ leavesNextGame: true }), createOffers()];
  const [nextGame, nextSeason] = [createNextGame(refresh), createNextSeason()];
  const entry = createEntry(`/tournaments/${first.id}`, refresh);
  const tables = createTables(first, signal);
  const [inPlay, link, running, leaving] = [h("div"), h("div"), h("div"), h("div")];

  /** @param {Api.Standing} standing */
  const removal = (standing) =>
    standing.user.id !== currentUser()?.id && removeEntrantButton(first.id, standing, refresh);
  const standings = await standingsSection(first, signal, {
    controls: () => (isOrganiser(league) && !league.finished_at ? removal : undefined),
    onLoad(loaded) {
      rows = loaded;
      nextGame.draw(league, rows);
    },
  });

  /** @param {Api.Tournament} latest */
  function draw(latest) {
    league = latest;
    const { you, status, stage, stages, players, games_in_play, invite_code, name } = league;
    const isPlaying = Boolean(you?.entered) && takesEntries(league);
    remember(league);
    heading.draw(league);
    nextSeason.draw(league);
    nextGame.draw(league, rows);
    // An entrant uses the panels for the current and next games, not `entry`.
    if (you?.entered) entry.element.hidden = true;
    else entry.draw(league);
    redraw(inPlay, [stage, stages, games_in_play > 0, you], () => inPlayPanel(league));
    redraw(link, [invite_code, name], () => linkPanel(league));
    redraw(running, [isOrganiser(league), status, stage, stages, players, games_in_play], () => {
      const controls = isOrganiser(league) && leagueControls(league, refresh);
      return controls && panel(t("organise-title"), controls);
    });
    redraw(leaving, [isPlaying, you?.game_id], () => isPlaying && leaveButton(league, refresh));
    const isRunning = isOrganiser(league) && !league.finished_at;
    offers.draw({ isPlaying, isRunning, isWaiting: true, turnSeconds: A_WEEK });
    return tables.draw(league);
  }

  // Until the first game, the organiser's main task is to send the link, so the link comes first.
  const isNew = isOrganiser(first) && first.season === 1 && first.stage === 0;
  const element = h(
    "div",
    { class: "page" },
    heading.element,
    h(
      "div",
      { class: "tournament league" },
      stack(nextSeason.element, inPlay, entry.element, isNew && link, nextGame.element),
      stack(standings.element, pastWinners(first, signal), tables.element),
      stack(running, !isNew && link, offers.elements, leaving),
    ),
  );
  return { element, draw, refreshStandings: standings.refresh };
}
