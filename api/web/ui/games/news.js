// The games that have ended, or gone on without the user, since this browser last saw them.

import { isCurrent, isLoaded, myGames, onMyGames } from "../../client/my-games.js";
import { find } from "../../client/request.js";
import { departureWords, findInvitation } from "../../game/absence.js";
import { followedGames, unfollow } from "../../game/followed.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { oncePerBurst } from "../../lib/timing.js";
import { button } from "../controls.js";
import { drawSummaries, summary } from "./game-list.js";

const GAMES_LISTED = 12;

/** @typedef {import("./game-list.js").Summary} Summary */

/** @param {AbortSignal} signal */
export function createNews(signal) {
  /** Each game's summary by id, or null while it loads. @type {Map<string, Summary | null>} */
  const found = new Map();
  const list = h("div");
  const element = h(
    "section",
    { class: "stack" },
    h(
      "div",
      { class: "page-head" },
      h("h2", {}, t("news-title")),
      button(t("news-dismiss"), dismiss),
    ),
    list,
  );

  function gone() {
    const current = new Set(myGames().map(({ id }) => id));
    return isLoaded() ? followedGames().filter(({ id }) => !current.has(id)) : [];
  }

  function dismiss() {
    for (const { id } of gone()) unfollow(id);
    draw();
  }

  /** @param {import("../../game/followed.js").Followed} followed */
  async function lookUp({ id, title }) {
    found.set(id, null);
    /** @type {Api.Game | null} */
    const game = await find(`/games/${id}`, signal);
    // Skip a game that is still going on. Another tab saw the game before this tab did.
    if (game && isCurrent(game)) return;
    if (game?.you) found.set(id, summary(game));
    else {
      const standing = departureWords(await findInvitation(id, signal));
      found.set(id, { id, title, standing, details: [] });
    }
    draw();
  }

  function draw() {
    const games = gone().slice(0, GAMES_LISTED);
    // The lookup fails only when the view is left or the session ends.
    for (const game of games) if (!found.has(game.id)) lookUp(game).catch(() => {});
    const summaries = games.flatMap(({ id }) => found.get(id) ?? []);
    element.hidden = summaries.length === 0;
    drawSummaries(list, summaries, "");
  }

  onMyGames((game) => game && found.delete(game.id), signal);
  onMyGames(oncePerBurst(draw), signal);
  draw();
  return element;
}
