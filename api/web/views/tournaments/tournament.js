// One tournament or league. This keeps its page up to date, and takes an entrant to their table.

import { find } from "../../client/request.js";
import { createPace, watchTournament } from "../../client/watch-tournament.js";
import { go, refreshView } from "../../lib/navigation.js";
import { leaguePage } from "../../tournament/league/page.js";
import { showMissing } from "../../tournament/missing.js";
import { tournamentPage } from "../../tournament/page.js";

/** A league whose season has ended is still polled, until the next season is started. @param {Api.Tournament} tournament */
const mayChange = ({ finished_at, schedule, next_id }) => !finished_at || (schedule && !next_id);

/** @param {import("../../lib/navigation.js").Page} page */
export default async function tournamentView(page) {
  const { id, signal, show } = page;
  const path = `/tournaments/${id}`;
  /** @type {Api.Tournament | null} */
  const first = await find(path, signal);
  if (!first) return showMissing(page);
  let latest = first;
  let refreshes = 0;
  const pace = createPace(3000);
  const layout = first.schedule ? leaguePage : tournamentPage;
  const { element, draw, refreshStandings } = await layout(first, signal, refresh);

  async function refresh() {
    const own = ++refreshes;
    /** @type {Api.Tournament | null} */
    const now = await find(path, signal);
    if (own !== refreshes) return;
    if (!now) return showMissing(page);
    const [table, before] = [now.you?.game_id, latest.you?.game_id];
    const needsOtherLayout = !now.schedule !== !latest.schedule;
    latest = now;
    pace.note(now);
    // A recovery code is shown only once, so the page does not navigate away while one is visible.
    if (table && table !== before && !element.querySelector(".secret"))
      return go(`/games/${table}`);
    if (needsOtherLayout) return refreshView();
    await Promise.all([draw(now), refreshStandings()]);
  }

  pace.note(first);
  await draw(first);
  show(first.name, element);
  const poll = () => element.isConnected && mayChange(latest) && refresh();
  await watchTournament(id, pace.wait, signal, poll);
}
