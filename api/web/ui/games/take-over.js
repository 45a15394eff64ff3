// The button that turns autoplay off.

import { hasLeft, noteGame } from "../../client/my-games.js";
import { request } from "../../client/request.js";
import { t } from "../../lib/messages.js";
import { button } from "../controls.js";

/** @param {Api.Game} game */
export const canTakeOver = (game) =>
  game.status === "active" && !hasLeft(game) && game.you?.autoplay === "all";

/** @param {string} id */
export const takeOverButton = (id) =>
  button(
    t("games-take-over"),
    async () => noteGame(await request("PATCH", `/games/${id}/seat`, { autoplay: "off" })),
    { class: "button primary", "data-key": `take-over-${id}` },
  );
