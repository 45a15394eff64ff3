// Tournaments as a list of links.

import { currentUser } from "../client/session.js";
import { remember } from "../game/remembered.js";
import {
  endWords,
  exclusionWords,
  returnWords,
  tournamentProgress,
  tournamentSettings,
} from "../game/tournament-words.js";
import { h, redraw, small } from "../lib/dom.js";
import { pagedList } from "./paged-list.js";

/** Whether the user no longer plays in a tournament that their own list still includes. @param {Api.Tournament} tournament */
const isOutOf = ({ you, organiser }) =>
  !you?.entered && (!you?.game_id || you.removed) && organiser.id !== currentUser()?.id;

/** @type {(tournament: Api.Tournament, isOut: boolean) => HTMLElement} */
function item(tournament, isOut) {
  const why = exclusionWords(tournament) ?? (isOut && "You left this tournament.");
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

/** @type {(title: string, tournaments: Api.Tournament[], isOut: boolean) => Child} */
const group = (title, tournaments, isOut) =>
  tournaments.length > 0 &&
  h(
    "section",
    { class: "stack" },
    h("h2", {}, title),
    h(
      "ul",
      { class: "game-list" },
      tournaments.map((each) => item(each, isOut)),
    ),
  );

/**
 * @param {string} title
 * @param {string} path Must include a query string.
 * @param {AbortSignal} signal
 * @param {string} [whenEmpty] Without this, an empty list is not shown.
 */
export async function tournamentSection(title, path, signal, whenEmpty) {
  const section = h("div");
  const list = await pagedList(
    path,
    signal,
    (/** @type {Api.Tournament} */ { id }) => id,
    (element, tournaments) => {
      for (const each of tournaments) if (!each.finished_at) remember(each);
      const past = path.startsWith("/me/") ? tournaments.filter(isOutOf) : [];
      const rest = tournaments.filter((each) => !past.includes(each));
      section.hidden = !whenEmpty && tournaments.length === 0;
      element.className = "stack";
      redraw(element, tournaments, () =>
        tournaments.length
          ? [group(title, rest, false), group("Tournaments that you are out of", past, true)]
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
