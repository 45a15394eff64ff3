// The user's games: what they have missed, those in progress, and then those that have ended.

import { isLoaded, isOver, isTakenOver, myGames, onMyGames } from "../../client/my-games.js";
import { isRefusal } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { h, paragraph, redraw, stack, widePage } from "../../lib/dom.js";
import { rich, t } from "../../lib/messages.js";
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
  h("section", { class: "stack" }, h("h2", {}, t("games-ended")), content);

/** The filters fill a phone's screen, so the page scrolls to the results after a search. */
function goToResults() {
  const results = /** @type {HTMLElement | null} */ (document.querySelector(".results"));
  results?.focus({ preventScroll: true });
  results?.scrollIntoView();
}

/** @type {(query: URLSearchParams, signal: AbortSignal) => Promise<HTMLElement>} */
async function endedGames(query, signal) {
  const [filters, list] = await Promise.all([gameFilters(query, signal), endedList(query, signal)]);
  const props = {
    class: "results",
    role: "group",
    "aria-label": t("games-ended-label"),
    tabindex: -1,
  };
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
        filters ? t("games-no-match") : t("games-ended-none"),
      ),
  );
  onMyGames((game) => game && isOver(game) && list.refresh(), signal);
  return list.element;
}

/** The games that the user hosts without playing. The section is hidden if there are none. @param {AbortSignal} signal */
async function hostedGames(signal) {
  const section = h("section", {}, h("h2", {}, t("games-hosting")));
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
  const element = widePage(t("games-title"));
  try {
    element.append(await endedGames(query, signal));
    show(t("games-title"), element);
    goToResults();
  } catch (error) {
    if (!isRefusal(error, "invalid_field")) throw error;
    element.append(endedSection(await gameFilters(query, signal)));
    show(t("games-title"), element);
    complain(/** @type {HTMLFormElement} */ (element.querySelector("form")), error);
  }
}

/** @param {import("../../lib/navigation.js").Page} page */
export default async function myGamesView(page) {
  const { query, signal, show } = page;
  if (apiFilters(query) && currentUser()) return showFiltered(page);
  const current = h("div");
  const inProgress = h("section", {}, h("h2", {}, t("games-current")), current);
  const [news, sections] = [createNews(signal), stack()];
  function draw() {
    drawGameList(current, myGames(), isLoaded() ? t("games-current-none") : t("games-loading"));
    // A game that autoplay has taken over is listed before the news.
    const isUrgent = myGames().some(isTakenOver);
    redraw(sections, isUrgent, () => (isUrgent ? [inProgress, news] : [news, inProgress]));
  }
  // The listener fires once for each game, so a burst of calls shares one redraw.
  onMyGames(oncePerBurst(draw), signal);
  draw();
  show(
    t("games-title"),
    h(
      "div",
      { class: "page" },
      h(
        "div",
        { class: "page-head" },
        h("h1", {}, t("games-title")),
        h("a", { class: "button", href: "/new" }, t("games-new")),
      ),
      timeOffBanner(signal),
      sections,
      currentUser()
        ? await Promise.all([
            tournamentSection(
              t("games-tournaments"),
              "/me/tournaments?status=waiting,active&limit=12",
              signal,
            ),
            hostedGames(signal),
            endedGames(query, signal),
          ])
        : paragraph(
            rich("games-signed-out", { link: h("a", { href: "/sign-in" }, t("games-sign-in")) }),
          ),
    ),
  );
  if (query.has("ended")) goToResults();
}
