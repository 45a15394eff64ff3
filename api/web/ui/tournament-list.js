// Tournaments as a list of links.

import { currentUser } from "../client/session.js";
import { decline, enter } from "../client/tournaments.js";
import { remember } from "../game/remembered.js";
import { tournamentSettings } from "../game/tournament-summary.js";
import {
  endWords,
  exclusionWords,
  mayEnter,
  returnWords,
  tournamentProgress,
} from "../game/tournament-words.js";
import { markedName } from "../game/words.js";
import { actions, h, redraw, small } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { go } from "../lib/navigation.js";
import { button } from "./controls.js";
import { pagedList } from "./paged-list.js";

/** Whether the user no longer plays in a tournament that their own list still includes. @param {Api.Tournament} tournament */
const isOutOf = ({ you, organiser }) =>
  !you?.entered && (!you?.game_id || you.removed) && organiser.id !== currentUser()?.id;

/** @type {(tournament: Api.Tournament, isOut: boolean) => HTMLElement} */
function item(tournament, isOut) {
  const why = exclusionWords(tournament) ?? (isOut && t("cup-left"));
  const ending = endWords(tournament);
  return h(
    "li",
    { class: !isOut && tournament.you?.game_id && "urgent" },
    h(
      "a",
      { href: `/tournaments/${tournament.id}`, "data-key": tournament.id },
      h("strong", {}, tournament.name),
      h("span", { class: "standing" }, tournamentProgress(tournament)),
      ending && h("span", {}, ending),
      why && h("span", { class: "loss" }, why, " ", returnWords(tournament)),
      small(tournamentSettings(tournament)),
    ),
  );
}

/** @type {(tournament: Api.Tournament, onChange: () => unknown) => HTMLElement} */
function invitation(tournament, onChange) {
  const { id, name, organiser } = tournament;
  const path = `/tournaments/${id}`;
  async function accept() {
    remember(await enter(tournament, path).finally(onChange));
    go(path);
  }
  return h(
    "li",
    { class: "urgent invitation" },
    h(
      "a",
      { href: path, "data-key": id },
      h("strong", {}, name),
      h(
        "span",
        { class: "standing" },
        t("entry-invites-you", { name: `\u2068${markedName(organiser)}\u2069` }),
      ),
      h("span", {}, tournamentProgress(tournament)),
      small(tournamentSettings(tournament)),
    ),
    actions(
      mayEnter(tournament) &&
        button(t("entry-join"), accept, {
          class: "button primary",
          "aria-label": t("entry-join-named", { name }),
          "data-key": `join-${id}`,
        }),
      button(t("entry-decline"), () => decline(tournament).finally(onChange), {
        "aria-label": t("entry-decline-named", { name }),
        "data-key": `decline-${id}`,
      }),
    ),
  );
}

/** @type {(title: string, tournaments: Api.Tournament[], draw: (tournament: Api.Tournament) => Child) => Child} */
const group = (title, tournaments, draw) =>
  tournaments.length > 0 &&
  h(
    "section",
    { class: "stack" },
    h("h2", {}, title),
    h("ul", { class: "game-list" }, tournaments.map(draw)),
  );

/**
 * @param {string} title
 * @param {string} path Must include a query string.
 * @param {AbortSignal} signal
 * @param {object} options
 * @param {string} [options.whenEmpty] Without this, an empty list is not shown.
 * @param {(tournament: Api.Tournament) => boolean} [options.only] Chooses which to show.
 */
export async function tournamentSection(title, path, signal, { whenEmpty, only } = {}) {
  const section = h("div");
  /** @type {{element: HTMLElement, refresh: () => Promise<void>}} */
  const list = await pagedList(
    path,
    signal,
    (/** @type {Api.Tournament} */ { id }) => id,
    (element, loaded) => {
      const tournaments = only ? loaded.filter(only) : loaded;
      for (const each of tournaments) if (!each.finished_at) remember(each);
      const own = path.startsWith("/me/") ? tournaments : [];
      const invited = own.filter(({ you }) => you?.invited);
      const past = own.filter((each) => !invited.includes(each) && isOutOf(each));
      const rest = tournaments.filter((each) => !invited.includes(each) && !past.includes(each));
      section.hidden = !whenEmpty && tournaments.length === 0;
      element.className = "stack";
      redraw(element, tournaments, () =>
        tournaments.length
          ? [
              group(t("cup-invitations"), invited, (each) =>
                invitation(each, () => list.refresh()),
              ),
              group(title, rest, (each) => item(each, false)),
              group(t("cup-list-out"), past, (each) => item(each, true)),
            ]
          : h(
              "section",
              { class: "stack" },
              h("h2", {}, title),
              h("p", { class: "empty" }, whenEmpty),
            ),
      );
    },
  );
  section.append(list.element);
  return section;
}
