// Whether a table counts towards ratings, and why not.

import { getAll } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { userName } from "../../game/words.js";
import { fill, small } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";

/** @param {Api.Game} game */
const hasBotAccount = ({ seats }) => seats.some(({ user }) => user?.bot);

/** Why the table would become unrated if this visitor sat down, if it would. @param {Api.Game} game */
async function ownObstacle(game) {
  if (currentUser()?.guest !== false) return t("room-unrated-guest");
  if (hasBotAccount(game)) return t("room-unrated-bots");
  /** @type {Api.User[]} */
  const spent = await getAll("/me/pair-limits");
  const other = spent.find(({ id }) => game.seats.some(({ user }) => user?.id === id));
  return other && t("room-unrated-pair", { name: userName(game, other) });
}

/** @param {Api.Game} game */
export function ratingNote(game) {
  const element = small(
    game.rated
      ? t(hasBotAccount(game) ? "room-rated-bots" : "room-rated")
      : t("room-unrated", { reason: game.unrated_reason ?? "" }),
  );
  if (game.rated && !game.you && game.open_seats)
    ownObstacle(game).then(
      (own) => own && fill(element, own),
      () => {},
    );
  return element;
}
