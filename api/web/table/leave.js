// Leaving a table. After the deal, a bot finishes the game for the player.

import { forgetGame } from "../client/my-games.js";
import { find, isRefusal, request } from "../client/request.js";
import { unfollow } from "../game/followed.js";
import { t } from "../lib/messages.js";
import { go, refreshView } from "../lib/navigation.js";
import { button, confirmed } from "../ui/controls.js";

const FORFEIT = t("table-leave-bot");

/** @type {(game: Api.Game, preface?: string) => Promise<void>} */
export async function leaveGame({ id, stage }, preface) {
  const points = stage !== null && t("table-leave-points");
  if (!(await confirmed(t("table-leave"), preface ?? false, FORFEIT, points))) return;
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
      return hasStarted ? leaveGame(now, t("table-just-started")) : refreshView();
    }
    unfollow(game.id);
    forgetGame(game.id);
    go("/games");
  });
