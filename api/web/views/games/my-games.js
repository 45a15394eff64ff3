// The user's games: what they have missed, those in progress, and then those that have ended.

import { isLoaded, isOver, isTakenOver, myGames, onMyGames } from "../../client/my-games.js";
import { isRefusal } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { h, paragraph, redraw, stack, widePage } from "../../lib/dom.js";
import { oncePerBurst } from "../../lib/timing.js";
import { timeOffBanner } from "../../ui/accounts/time-off.js";
import { complain } from "../../ui/controls.js";
import { drawGameList } from "../../ui/games/game-list.js";
import { createNews } from "../../ui/games/news.js";
import { apiFilters, gameFilters } from "../../ui/history/game-filters.js";
import { pagedList } from "../../ui/paged-list.js";
import { tournamentSection } from "../../ui/tournament-list.js";

/** @param {Child[]} content */
const endedSection = (...content) =>
  h("section", { class: "stack" }, h("h2", {}, "Ended"), content);

/** The filters fill a phone's screen, so the page scrolls to the results after a search. */
function goToResults() {
  const results = /** @type {HTMLElement | null} */ (document.querySelector(".results"));
  results?.focus({ preventScroll: true });
  results?.scrollIntoView();
}

/** @type {(query: URLSearchParams, signal: AbortSignal) => Promise<HTMLElement>} */
async function endedGames(query, signal) {
  const [filters, list] = await Promise.all([gameFilters(query, signal), endedList(query, signal)]);
  const props = { class: "results", role: "group", "aria-label": "Ended games", tabindex: -1 };
  return endedSection(filters, h("div", props, list));
}

/** @type {(query: URLSearchParams, signal: AbortSignal) => Promise<HTMLElement>} */
async function endedList(query, signal) {
  const filters = apiFilters(query);
  const list = await pagedList(
    `/me/games?limit=20&status=finished${filters ? `&${filters}` : ",cancelled"}`,
    signal,
    (/** @type {Api.Game} */ game) => game.id,
    (element, games) =>
      drawGameList(
        element,
        games.sort((a, b) => Date.parse(b.finished_at ?? "") - Date.parse(a.finished_at ?? "")),
        filters
          ? "No finished game of yours fits."
          : "Games that have ended are kept here, to step through.",
      ),
  );
  onMyGames((game) => game && isOver(game) && list.refresh(), signal);
  return list.element;
}

/** The games that the user hosts without playing. The section is hidden if there are none. @param {AbortSignal} signal */
async function hostedGames(signal) {
  const section = h("section", {}, h("h2", {}, "Hosting"));
  const list = await pagedList(
    "/me/games?hosting=true&limit=12",
    signal,
    (/** @type {Api.Game} */ game) => game.id,
    (element, games) => {
      section.hidden = games.length === 0;
      drawGameList(element, games, "");
    },
  );
  section.append(list.element);
  return section;
}

/**
 * If the server refuses a filter, the form is still shown, with the error.
 * @param {import("../../lib/navigation.js").Page} page
 */
async function showFiltered({ query, signal, show }) {
  const element = widePage("My games");
  try {
    element.append(await endedGames(query, signal));
    show("My games", element);
    goToResults();
  } catch (error) {
    if (!isRefusal(error, "invalid_field")) throw error;
    element.append(endedSection(await gameFilters(query, signal)));
    show("My games", element);
    complain(/** @type {HTMLFormElement} */ (element.querySelector("form")), error);
  }
}

/** @param {import("../../lib/navigation.js").Page} page */
export default async function myGamesView(page) {
  const { query, signal, show } = page;
  if (apiFilters(query) && currentUser()) return showFiltered(page);
  const current = h("div");
  const inProgress = h("section", {}, h("h2", {}, "In progress"), current);
  const [news, sections] = [createNews(signal), stack()];
  function draw() {
    drawGameList(current, myGames(), isLoaded() ? "You have no game in progress." : "Loading…");
    // A game that autoplay has taken over is listed before the news.
    const isUrgent = myGames().some(isTakenOver);
    redraw(sections, isUrgent, () => (isUrgent ? [inProgress, news] : [news, inProgress]));
  }
  // The listener fires once for each game, so a burst of calls shares one redraw.
  onMyGames(oncePerBurst(draw), signal);
  draw();
  show(
    "My games",
    h(
      "div",
      { class: "page" },
      h(
        "div",
        { class: "page-head" },
        h("h1", {}, "My games"),
        h("a", { class: "button", href: "/new" }, "New table"),
      ),
      timeOffBanner(signal),
      sections,
      currentUser()
        ? await Promise.all([
            tournamentSection(
              "Tournaments",
              "/me/tournaments?status=waiting,active&limit=12",
              signal,
            ),
            hostedGames(signal),
            endedGames(query, signal),
          ])
        : paragraph(h("a", { href: "/sign-in" }, "Sign in"), " to see the games of your account."),
    ),
  );
  if (query.has("ended")) goToResults();
}
