// Leaving a table. After the deal, a bot finishes the game for the player.

import { forgetGame } from "../client/my-games.js";
import { find, isRefusal, request } from "../client/request.js";
import { unfollow } from "../game/followed.js";
import { go, refreshView } from "../lib/navigation.js";
import { button, confirmed } from "../ui/controls.js";

const FORFEIT = "A bot will finish the game for you, and its winnings or losses will be yours.";

/** @type {(game: Api.Game, preface?: string) => Promise<void>} */
export async function leaveGame({ id, stage }, preface) {
  const points =
    stage !== null &&
    "It will earn you no points, and no score above 0. You stay in the tournament, unless you ran out of time here and never moved.";
  if (!(await confirmed("Leave the game", preface ?? false, FORFEIT, points))) return;
  await request("POST", `/games/${id}/leave`);
  go("/games");
}

/**
 * Gives up a seat before the deal, or declines one. A `warning` is shown first.
 * @type {(game: Api.Game, label: string, warning?: string) => HTMLElement}
 */
export const leaveTableButton = (game, label, warning) =>
  button(label, async () => {
    if (warning && !(await confirmed(label, warning))) return;
    try {
      await request("POST", `/games/${game.id}/leave`, { only_if_waiting: true });
    } catch (error) {
      if (!isRefusal(error, "game_not_waiting", "not_found", "not_seated")) throw error;
      /** @type {Api.Game | null} */
      const now = await find(`/games/${game.id}`);
      const hasStarted = now?.you && now.status === "active";
      return hasStarted ? leaveGame(now, "The game has just started.") : refreshView();
    }
    unfollow(game.id);
    forgetGame(game.id);
    go("/games");
  });
