// The layout of the page of a tournament that is not a league.

import { takesEntries } from "../game/tournament-words.js";
import { h, redraw, stack } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { panel } from "../ui/controls.js";
import { inviteLink } from "../ui/invite-link.js";
import { createOffers } from "../ui/notices/offers.js";
import { createEntry } from "./entry.js";
import { createHeading } from "./heading.js";
import { isOrganiser, organiserControls, removeEntrantButton } from "./organiser.js";
import { createNextSeason, pastWinners } from "./seasons.js";
import { standingsSection } from "./standings-section.js";
import { createTables } from "./tables.js";

/**
 * Builds a page, which is then drawn again each time its tournament is read.
 * @callback Layout
 * @param {Api.Tournament} first
 * @param {AbortSignal} signal
 * @param {() => unknown} refresh Reads the tournament again, after the user has changed it.
 * @returns {Promise<{element: HTMLElement, draw: (tournament: Api.Tournament) => Promise<unknown>, refreshStandings: () => Promise<unknown>}>}
 */

/** @param {Api.Tournament} tournament */
function invitationPanel({ invite_code, name }) {
  const note = t("cup-link-note");
  return invite_code && panel(t("cup-link-title"), inviteLink(`/enter/${invite_code}`, name, note));
}

/** @type {Layout} */
export async function tournamentPage(first, signal, refresh) {
  const { id } = first;
  let latest = first;
  const [heading, tables, offers] = [createHeading(), createTables(first, signal), createOffers()];
  const [entry, nextSeason] = [createEntry(`/tournaments/${id}`, refresh), createNextSeason()];
  const [running, invitation] = [h("div"), h("div")];
  const standings = await standingsSection(first, signal, {
    controls: () =>
      isOrganiser(latest) && !latest.finished_at
        ? (standing) => removeEntrantButton(id, standing, refresh)
        : undefined,
  });

  /** @param {Api.Tournament} tournament */
  function draw(tournament) {
    latest = tournament;
    const { status, stage, stages, players, games_in_play, invite_code, you } = latest;
    heading.draw(latest);
    entry.draw(latest);
    nextSeason.draw(latest);
    redraw(running, [isOrganiser(latest), status, stage, stages, players, games_in_play], () => {
      const controls = isOrganiser(latest) && organiserControls(latest, refresh);
      return controls && panel(t("organise-title"), controls);
    });
    redraw(invitation, invite_code, () => invitationPanel(latest));
    const isPlaying = Boolean(you?.entered) && takesEntries(latest);
    const isRunning = isOrganiser(latest) && !latest.finished_at;
    offers.draw({ isPlaying, isRunning, isWaiting: true, turnSeconds: latest.turn_seconds });
    return tables.draw(latest);
  }

  // On a phone, the organiser sees these panels above the standings, and others see them below.
  const errands = [tables.element, invitation];
  const element = h(
    "div",
    { class: "page" },
    heading.element,
    h(
      "div",
      { class: "tournament" },
      stack(running, nextSeason.element, isOrganiser(first) && errands, entry.element),
      stack(standings.element, pastWinners(first, signal)),
      stack(!isOrganiser(first) && errands, offers.elements),
    ),
  );
  return { element, draw, refreshStandings: standings.refresh };
}
