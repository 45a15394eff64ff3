// Finds the choice that cost the most points, across all ended rounds.

import { aboutSeat } from "../game/words.js";
import { t } from "../lib/messages.js";
import { placed } from "./choices.js";

/** @typedef {import("./choices.js").Placed & {round: number}} Found */

/** @type {Record<string, string>} */
const LABELS = { all: "review-worst-all", you: "review-worst-own", other: "review-worst-their" };

/**
 * The labels for finding a seat's costliest choice. A null `seat` means everyone.
 * @type {(game: Api.Game, seat: number | null) => {label: string, found: string, none: string}}
 */
export function searchWords(game, seat) {
  const whose = seat === null ? { who: "all", name: "" } : aboutSeat(game, seat);
  const values = { ...whose, finished: game.status === "finished" };
  return {
    label: t(LABELS[whose.who]),
    found: t("review-found", values),
    none: t("review-none", values),
  };
}

/**
 * A move that was made for a person, by autoplay or when their time ran out, is not their choice.
 * @type {(game: Api.Game, seat: number | null, choice: import("./choices.js").Placed) => boolean}
 */
const isChoiceOf = (game, seat, choice) =>
  seat === null ||
  (choice.seat === seat && (!game.seats[seat].user || ["player", "queue"].includes(choice.by)));

/**
 * A tie goes to the earliest choice. Rounds are fetched one at a time, because each analysis is
 * expensive for the server.
 * @param {Api.Game} game
 * @param {number | null} seat Null for everyone.
 * @param {Api.Move[]} moves The ended rounds' moves.
 * @param {(round: number) => Promise<Api.Analysis>} analysisOf
 */
export async function findCostliest(game, seat, moves, analysisOf) {
  /** @type {Found | undefined} */
  let worst;
  for (const round of new Set(moves.map((move) => move.round))) {
    const own = moves.filter((move) => move.round === round);
    const choices = placed(await analysisOf(round), own);
    for (const choice of choices.filter((it) => isChoiceOf(game, seat, it)))
      if (choice.points_lost > (worst?.points_lost ?? 0)) worst = { ...choice, round };
  }
  return worst;
}
