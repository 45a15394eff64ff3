// A round's result or the game's, which stays over the rows until the player goes on.

import { hasLeft } from "../client/my-games.js";
import { getAll } from "../client/request.js";
import { gameResult, wins } from "../game/words.js";
import { fill, h, redraw } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { createNextTable } from "./next-table.js";
import { createRematch } from "./rematch.js";
import { resultTable, standingsTable } from "./result.js";

/**
 * @param {import("../game/live-game.js").LiveGame} live
 * @param {AbortSignal} signal
 */
export function createVerdict(live, signal) {
  const element = h("div", { class: "outcome" });
  const next = (live.latest.tournament_id ? createNextTable : createRematch)(live, signal);
  const turn = h("p");
  const catchUp = button("Skip to now", () => live.catchUp());

  /** @type {(game: Api.Game, lastRound: number) => HTMLElement} */
  function standings(game, lastRound) {
    const table = h("div", {}, standingsTable(game, []));
    /** @param {Api.Round[]} rounds */
    const complete = (rounds) =>
      fill(
        table,
        standingsTable(
          game,
          rounds.slice(0, lastRound).flatMap(({ result }) => result ?? []),
        ),
      );
    // Without each round's points, the totals still stand.
    getAll(`${live.path}/rounds`, signal).then(complete, () => {});
    return table;
  }

  /** @type {(game: Api.Game, result: Api.RoundResult, mayGoOn: boolean) => HTMLElement} */
  function panel(game, result, mayGoOn) {
    const isFinished = game.status === "finished";
    const title = isFinished
      ? gameResult(game)
      : wins(game, [result.winner], `round ${result.round}`);
    const actions = isFinished
      ? [
          mayGoOn && next.control,
          h("a", { class: "button", href: `/games/${game.id}/replay` }, "Replay the game"),
        ]
      : [button("Next round", () => live.nextRound(), { class: "button primary" }), catchUp];
    const tables = [resultTable(game, result), game.rounds > 1 && standings(game, result.round)];
    // The buttons come before the tables, which can be taller than a phone.
    return h(
      "section",
      { class: "panel verdict" },
      h("h2", { tabindex: -1 }, title),
      mayGoOn ? next.news : turn,
      h("div", { class: "actions" }, actions),
      isFinished ? tables.reverse() : tables,
    );
  }

  /** @param {Api.RoundResult | null} result */
  function draw(result) {
    const { shown: game, latest } = live;
    const mayGoOn = game.status === "finished" && game.you !== null && !hasLeft(game);
    redraw(element, [result, game.status], () => result && panel(game, result, mayGoOn));
    if (mayGoOn) next.draw();
    catchUp.hidden = latest.last_result?.round === result?.round;
    const deadline = latest.you?.my_turn && latest.turn?.deadline;
    redraw(
      turn,
      deadline,
      () =>
        deadline && [
          `It is your turn in round ${latest.round}, with `,
          countdown(deadline),
          " left.",
        ],
    );
  }

  return { element, draw };
}
