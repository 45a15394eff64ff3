// The result of a round or game: the winner goes above the board, and the scores below it.

import { hasLeft } from "../../client/my-games.js";
import { getAll } from "../../client/request.js";
import { gameResult, roundResult, roundWinners } from "../../game/words.js";
import { fill, h, paragraph, redraw } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { button } from "../../ui/controls.js";
import { avatar } from "../seats.js";
import { endingWords, takingsWords } from "./ending-words.js";
import { createGiveWay } from "./give-way.js";
import { createNextTable } from "./next-table.js";
import { createRematch } from "./rematch.js";
import { resultTable, standingsTable } from "./result.js";

/** @typedef {import("../../game/live-game.js").LiveGame} LiveGame */

/** @type {(game: Api.Game, result: Api.RoundResult) => number[]} */
const winnersOf = (game, result) =>
  game.status === "finished" ? game.winners : roundWinners(game, result);

/** @type {(game: Api.Game, result: Api.RoundResult) => boolean} */
export const isOwnWin = (game, result) =>
  game.you !== null && !hasLeft(game) && winnersOf(game, result).includes(game.you.seat);

/** @type {(live: LiveGame, lastRound: number, signal: AbortSignal) => HTMLElement} */
function standings({ shown: game, path }, lastRound, signal) {
  const table = h("div", {}, standingsTable(game, []));
  /** @param {Api.Round[]} rounds */
  const complete = (rounds) => {
    const results = rounds.slice(0, lastRound).flatMap(({ result }) => result ?? []);
    fill(table, standingsTable(game, results));
  };
  // If the rounds cannot be fetched, the table shows the totals alone.
  getAll(`${path}/rounds`, signal).then(complete, () => {});
  return table;
}

/** @type {(live: LiveGame, result: Api.RoundResult, signal: AbortSignal) => HTMLElement} */
function scoreSheet(live, result, signal) {
  const game = live.shown;
  const tables = [
    resultTable(game, result),
    game.rounds > 1 && standings(live, result.round, signal),
  ];
  return h("div", { class: "panel" }, game.status === "finished" ? tables.reverse() : tables);
}

/** @type {(game: Api.Game, result: Api.RoundResult, news: Child, actions: Child) => HTMLElement} */
function announcement(game, result, news, actions) {
  const title = game.status === "finished" ? gameResult(game) : roundResult(game, result);
  const faces = winnersOf(game, result).map((seat) => avatar(game, game.seats[seat]));
  return h(
    "section",
    { class: isOwnWin(game, result) ? "panel verdict won" : "panel verdict" },
    h(
      "div",
      { class: "acclaim" },
      faces.length > 0 && h("span", { class: "winners" }, faces),
      h("div", {}, h("h2", { tabindex: -1 }, title), paragraph(takingsWords(game, result))),
    ),
    paragraph(endingWords(game, result)),
    news,
    h("div", { class: "actions" }, actions),
  );
}

/**
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 */
export function createVerdict(live, signal) {
  const [element, scores] = [h("div", { class: "outcome" }), h("div", { class: "scores" })];
  const next = (live.latest.tournament_id ? createNextTable : createRematch)(live, signal);
  const giveWay = createGiveWay(live, signal);
  const nextRound = button(t("result-next"), () => live.nextRound(), { class: "button primary" });
  const catchUp = button(t("result-skip"), () => live.catchUp());
  const replay = h("a", { class: "button", href: `${live.path}/replay` }, t("result-replay"));

  /** @param {Api.RoundResult | null} result */
  function draw(result) {
    const { shown: game, latest } = live;
    const isFinished = game.status === "finished";
    const mayGoOn = isFinished && game.you !== null && !hasLeft(game);
    const [news, actions] = isFinished
      ? [mayGoOn && next.news, [mayGoOn && next.control, replay]]
      : [giveWay.element, [nextRound, catchUp]];
    const state = [result, game.status];
    redraw(element, state, () => result && announcement(game, result, news, actions));
    redraw(scores, state, () => result && scoreSheet(live, result, signal));
    if (mayGoOn) next.draw();
    if (result && !isFinished) giveWay.draw();
    catchUp.hidden = latest.last_result?.round === result?.round;
  }

  return { element, scores, draw };
}
