// One tournament: entering it, running it, its standings and its tables.

import { find } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { watchTournament } from "../../client/watch-tournament.js";
import { takesEntries } from "../../game/tournament-words.js";
import { actions, h, paragraph, redraw, stack } from "../../lib/dom.js";
import { detour, go } from "../../lib/navigation.js";
import { createEntry } from "../../tournament/entry.js";
import { createHeading } from "../../tournament/heading.js";
import { showMissing } from "../../tournament/missing.js";
import { organiserControls, removeEntrantButton } from "../../tournament/organiser.js";
import { standingsList } from "../../tournament/standings.js";
import { createTables } from "../../tournament/tables.js";
import { button, panel } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { inviteLink } from "../../ui/invite-link.js";
import { createOffers } from "../../ui/notices/offers.js";

const scoring = () =>
  h(
    "details",
    {},
    h("summary", {}, "How points are earned"),
    stack(
      paragraph("In each game you earn 2 points for every player you beat, and 1 for a draw."),
      paragraph("Your score is what you scored in the games themselves. It breaks a tie."),
      paragraph(
        "A game that you leave, or miss altogether, earns no points and cannot raise your score.",
      ),
    ),
  );

/** @type {(path: string, standings: Child) => HTMLElement} */
function standingsSection(path, standings) {
  const bigScreen = h("a", { href: `${path}/standings` }, "Show on a big screen");
  const rules = h("a", { href: detour("/how-to-play") }, "How to play");
  const save = () => download(`${path}/standings?format=csv`, "sevens-standings.csv");
  return stack(
    h("div", { class: "page-head" }, h("h2", {}, "Standings"), bigScreen),
    standings,
    scoring(),
    actions(button("Download as a spreadsheet", save), rules),
  );
}

/** @param {Api.Tournament} tournament */
function invitationPanel({ invite_code, name }) {
  const note = "Anyone with the link can enter, with no signup.";
  return invite_code && panel("Bring people in", inviteLink(`/enter/${invite_code}`, name, note));
}

/** @param {import("../../lib/navigation.js").Page} page */
export default async function tournamentView(page) {
  const { id, signal, show } = page;
  const path = `/tournaments/${id}`;
  /** @type {Api.Tournament | null} */
  const first = await find(path, signal);
  if (!first) return showMissing(page);
  let latest = first;
  let refreshes = 0;

  const isOrganiser = () => latest.organiser.id === currentUser()?.id;
  const [heading, tables, offers] = [createHeading(), createTables(id, signal), createOffers()];
  const [entry, running, invitation] = [createEntry(path, refresh), h("div"), h("div")];
  const standings = await standingsList(id, signal, () =>
    isOrganiser() && !latest.finished_at
      ? (standing) => removeEntrantButton(id, standing, refresh)
      : undefined,
  );

  function draw() {
    const { status, stage, stages, players, games_in_play, invite_code, you } = latest;
    heading.draw(latest);
    entry.draw(latest);
    redraw(running, [status, stage, stages, players, games_in_play], () => {
      const controls = isOrganiser() && organiserControls(latest, refresh);
      return controls && panel("You run this", controls);
    });
    redraw(invitation, invite_code, () => invitationPanel(latest));
    const isPlaying = Boolean(you?.entered) && takesEntries(latest);
    const isRunning = isOrganiser() && !latest.finished_at;
    offers.draw({ isPlaying, isRunning, isWaiting: true, turnSeconds: latest.turn_seconds });
    return tables.draw(latest);
  }

  async function refresh() {
    const own = ++refreshes;
    /** @type {Api.Tournament | null} */
    const now = await find(path, signal);
    if (own !== refreshes) return;
    if (!now) return showMissing(page);
    const [table, before] = [now.you?.game_id, latest.you?.game_id];
    latest = now;
    // A recovery code is shown only once, so the page does not navigate away while one is visible.
    if (table && table !== before && !element.querySelector(".secret"))
      return go(`/games/${table}`);
    await Promise.all([draw(), standings.refresh()]);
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
      stack(running, isOrganiser() && errands, entry.element),
      standingsSection(path, standings.element),
      stack(!isOrganiser() && errands, offers.elements),
    ),
  );
  await draw();
  show(latest.name, element);
  const poll = () => element.isConnected && !latest.finished_at && refresh();
  await watchTournament(id, 3000, signal, poll);
}
