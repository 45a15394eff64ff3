// One tournament: entering it, running it, its standings and its tables.

import { find } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { watchTournament } from "../../client/watch-tournament.js";
import { takesEntries } from "../../game/tournament-words.js";
import { h, redraw } from "../../lib/dom.js";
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
    h(
      "div",
      { class: "stack" },
      h("p", {}, "In each game you earn 2 points for every player you beat, and 1 for a draw."),
      h("p", {}, "Your score is what you scored in the games themselves. It breaks a tie."),
      h(
        "p",
        {},
        "A game that you leave, or miss altogether, earns no points and cannot raise your score.",
      ),
    ),
  );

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
    const note = "Anyone with the link can enter, with no signup.";
    redraw(
      invitation,
      invite_code,
      () =>
        invite_code &&
        panel("Bring people in", inviteLink(`/enter/${invite_code}`, latest.name, note)),
    );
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
    // A recovery code that is on the screen is shown only once, so it is not snatched away.
    if (table && table !== before && !element.querySelector(".secret"))
      return go(`/games/${table}`);
    await Promise.all([draw(), standings.refresh()]);
  }

  // On a phone these come before the standings for the organiser, and after them for the rest.
  const errands = [tables.element, invitation];
  const bigScreen = h("a", { href: `${path}/standings` }, "Show on a big screen");
  const rules = h("a", { href: detour("/how-to-play") }, "How to play");
  const save = () => download(`${path}/standings?format=csv`, "sevens-standings.csv");
  const element = h(
    "div",
    { class: "page" },
    heading.element,
    h(
      "div",
      { class: "tournament" },
      h("div", { class: "stack" }, running, isOrganiser() && errands, entry.element),
      h(
        "div",
        { class: "stack" },
        h("div", { class: "page-head" }, h("h2", {}, "Standings"), bigScreen),
        standings.element,
        scoring(),
        h("div", { class: "actions" }, button("Download as a spreadsheet", save), rules),
      ),
      h("div", { class: "stack" }, !isOrganiser() && errands, offers.elements),
    ),
  );
  await draw();
  show(latest.name, element);
  await watchTournament(
    id,
    3000,
    signal,
    () => element.isConnected && !latest.finished_at && refresh(),
  );
}
