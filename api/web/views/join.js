// Where an invite link leads.

import { get, Refusal } from "../client/request.js";
import { gameTitle } from "../game/words.js";
import { go } from "../lib/navigation.js";
import { every } from "../lib/timing.js";
import { createWaitingRoom } from "../table/waiting-room.js";

/** @param {import("../lib/navigation.js").Page} page */
export default async function joinView({ id, signal, show }) {
  const path = `/invites/${id}`;
  /** @param {Api.Game} game */
  const update = (game) =>
    game.you ? go(`/games/${game.id}`, { replace: true }) : room.draw(game);
  const room = createWaitingRoom(path, update);

  /** @type {() => Promise<Api.Game>} */
  const look = () =>
    get(path, signal).catch((error) => {
      if (!(error instanceof Refusal && error.code === "not_found")) throw error;
      throw new Error(
        "This invite link no longer works: the game has started, or the table has closed.",
      );
    });

  const game = await look();
  update(game);
  show(gameTitle(game), room.element);
  // A private table's stream is closed to someone who has not sat down yet.
  await every(4000, signal, async () => update(await look()));
}
