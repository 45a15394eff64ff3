// Links from a tournament's finished game to the standings, and to the next table once it starts.

import { hasLeft, isOver, onMyGames } from "../../client/my-games.js";
import {
  endWords,
  exclusionWords,
  mayEnter,
  returnWords,
  tournamentProgress,
} from "../../game/tournament-words.js";
import { h, redraw } from "../../lib/dom.js";
import { sentences } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { followOnward, startedWords, tableLink } from "../onward.js";

/** @param {Api.Tournament} tournament */
function prospects(tournament) {
  const progress = [
    t("result-progress", { progress: tournamentProgress(tournament) }),
    endWords(tournament),
  ];
  if (tournament.you?.entered) return progress;
  const why = exclusionWords(tournament) ?? t("result-you-quit");
  return tournament.finished_at ? [...progress, why] : [why, returnWords(tournament)];
}

/**
 * @param {import("../../game/live-game.js").LiveGame} live
 * @param {AbortSignal} signal
 */
export function createNextTable(live, signal) {
  const [news, control] = [h("p", { role: "status" }), h("span")];
  const wasInPlay = !isOver(live.latest);
  let isFollowing = false;

  /** @param {import("../onward.js").Outlook} outlook */
  function show(outlook) {
    const { tournament, table, isTakenOn } = outlook;
    const words = table ? [startedWords(outlook)] : prospects(tournament);
    const onward = mayEnter(tournament) ? t("result-see-or-enter") : t("result-see");
    const href = `/tournaments/${tournament.id}`;
    redraw(news, words, () => sentences(...words));
    redraw(control, table ?? onward, () =>
      table ? tableLink(table) : h("a", { class: "button primary", href }, onward),
    );
    // Skip the remaining moves, so that the result is seen before the page moves on.
    if (table && isTakenOn) live.catchUp();
  }

  /** Reads `live.latest` to see if the game is over, as the position shown may lag. */
  function draw() {
    const game = live.latest;
    if (isFollowing || !isOver(game) || !game.you || hasLeft(game)) return;
    isFollowing = true;
    followOnward(game, signal, show, wasInPlay);
  }

  // This listener may run before `live.latest` is updated, so it waits a microtask.
  onMyGames(() => queueMicrotask(draw), signal);
  return { news, control, draw };
}
