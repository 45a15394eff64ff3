import { forgetGame } from "../client/my-games.js";
import { request } from "../client/request.js";
import { go } from "../lib/navigation.js";
import { button, confirmed } from "../ui/controls.js";

/**
 * Leaves a table, or declines a seat at it. A `warning` is shown first.
 * @type {(game: Api.Game, label: string, warning?: string) => HTMLElement}
 */
export const leaveButton = (game, label, warning) =>
  button(label, async () => {
    if (warning && !(await confirmed(warning, label))) return;
    await request("POST", `/games/${game.id}/leave`);
    forgetGame(game.id);
    go("/games");
  });
