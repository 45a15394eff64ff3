// The organiser's page for a tournament or league: its settings, its invitations, and handing over.

import { find, get } from "../../client/request.js";
import { h, mediumPage, narrowPage, paragraph } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { every } from "../../lib/timing.js";
import { showMissing } from "../../tournament/missing.js";
import { isOrganiser } from "../../tournament/organiser.js";
import { editPanel } from "../../tournament/settings/edit.js";
import { createHandOver } from "../../tournament/settings/hand-over.js";
import { createInvitations } from "../../tournament/settings/invitations.js";

const TITLE = t("organise-settings-title");
const POLL_INTERVAL = 30_000;

/** Why the user cannot change the tournament. Null if they can. @param {Api.Tournament} tournament */
function obstacle(tournament) {
  if (!isOrganiser(tournament)) return t("organise-not-yours");
  return tournament.finished_at ? t("organise-ended") : null;
}

/** @param {import("../../lib/navigation.js").Page} page */
export default async function settingsView(page) {
  const { id, signal, show } = page;
  const path = `/tournaments/${id}`;
  /** @type {Api.Server} */
  const { variants } = await get("/server", signal);
  const [invitations, handOver] = [createInvitations(id, refresh), createHandOver(signal)];
  /** @type {HTMLElement | undefined} */
  let element;

  async function refresh() {
    /** @type {Api.Tournament | null} */
    const tournament = await find(path, signal);
    if (!tournament) return showMissing(page);
    const back = paragraph(
      h("a", { href: path }, t("organise-back", { name: `\u2068${tournament.name}\u2069` })),
    );
    const words = obstacle(tournament);
    if (words) return show(TITLE, narrowPage(TITLE, paragraph(words), back));
    invitations.draw(tournament);
    await handOver.draw(tournament);
    if (element) return;
    const editing = editPanel(tournament, variants);
    element = mediumPage(TITLE, back, invitations.element, editing, handOver.element);
    show(TITLE, element);
  }

  await refresh();
  await every(POLL_INTERVAL, signal, () => element?.isConnected && refresh());
}
