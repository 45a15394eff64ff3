// One game, from the waiting room to the result.

import { get, Refusal } from "../client/request.js";
import { LiveGame } from "../game/live-game.js";
import { gameTitle } from "../game/words.js";
import { randomHex } from "../lib/random.js";
import { createTable } from "../table/table.js";
import { createWaitingRoom } from "../table/waiting-room.js";
import { toast } from "../ui/shell.js";

/** @param {import("../lib/navigation.js").Page} page */
export default async function gameView({ id, signal, show }) {
  /** @type {Api.Game} */
  const game = await get(`/games/${id}`, signal).catch((error) => {
    if (!(error instanceof Refusal && error.code === "not_found")) throw error;
    throw new Error("There is no such game, or it is private. If it is yours, sign in.");
  });
  const live = new LiveGame(game, signal, draw, toast);
  /** @type {ReturnType<typeof createWaitingRoom> | undefined} */
  let room;
  /** @type {ReturnType<typeof createTable> | undefined} */
  let table;

  function draw() {
    const title = gameTitle(live.shown);
    if (live.shown.round !== null) {
      table ??= createTable(live, signal);
      table.draw();
      if (!table.element.isConnected) show(title, table.element);
    } else if (live.shown.status !== "active") {
      room ??= createWaitingRoom(live.path, (answer) => live.update(answer));
      room.draw(live.shown);
      if (!room.element.isConnected) show(title, room.element);
    }
  }

  await live.start();
  // Entropy that is chosen after the commitments keeps the server from choosing the deal. The game
  // may start before it arrives, and is none the worse.
  if (game.status === "waiting" && game.you && !game.seats[game.you.seat].entropy) {
    await live.changeSeat({ entropy: randomHex() }).catch(() => {});
  }
}
