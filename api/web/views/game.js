// One game, from the waiting room to the result.

import { isOver } from "../client/my-games.js";
import { closeNotifications } from "../client/push.js";
import { find, isRefusal, randomHex } from "../client/request.js";
import { LiveGame, likelyEvents } from "../game/live-game.js";
import { gameTitle } from "../game/words.js";
import { refreshView } from "../lib/navigation.js";
import { every } from "../lib/timing.js";
import { createDeparture, explainAbsence } from "../table/departure.js";
import { createTable } from "../table/table.js";

import { createOffers, situationIn } from "../ui/notices/offers.js";
import { toast } from "../ui/shell.js";

/** @param {import("../lib/navigation.js").Page} page */
export default async function gameView(page) {
  const { id, signal, show } = page;
  const events = likelyEvents(id, signal);
  /** @type {Api.Game | null} */
  const game = await find(`/games/${id}`, signal);
  if (!game) return explainAbsence(page);

  // Only an undealt game loads the waiting room's scripts. If loading fails, the page reloads, as
  // a browser does not otherwise retry an import.
  const waiting =
    game.round === null &&
    (await import("../table/waiting/waiting-room.js").catch(() => location.reload()));

  const live = new LiveGame(game, signal, draw, (error) =>
    isRefusal(error, "not_found") ? refreshView() : toast(error),
  );
  const departure = createDeparture(live, signal, draw);
  // The waiting room and the table share the offers, so a recovery code outlasts the deal.
  const offers = createOffers();
  /** @type {ReturnType<typeof import("../table/waiting/waiting-room.js").createWaitingRoom> | undefined} */
  let room;
  /** @type {ReturnType<typeof createTable> | undefined} */
  let table;

  const closeNotice = () => document.hidden || closeNotifications(live.path).catch(() => {});

  function draw() {
    closeNotice();
    offers.draw(situationIn(live.latest));
    const title = gameTitle(live.shown);
    departure.draw();
    if (live.shown.round !== null) {
      table ??= createTable(live, signal, departure.element, [room?.unsaved(), offers.elements]);
      table.draw();
      if (!table.element.isConnected) show(title, table.element);
    } else if (waiting && live.shown.status !== "active") {
      room ??= waiting.createWaitingRoom(
        live.path,
        (answer) => live.update(answer),
        departure.element,
        offers.elements,
      );
      room.draw(live.shown, departure.invitation());
      if (!room.element.isConnected) show(title, room.element);
    }
  }

  await live.start(await events);
  // Send the player's randomness now that the server has committed to its seeds, so that the server
  // cannot choose the deal. A failure because the game has started is harmless.
  if (game.status === "waiting" && game.you && !game.seats[game.you.seat].entropy) {
    await live.changeSeat({ entropy: randomHex() }).catch(() => {});
  }
  // Poll for time off and invitations, which make no event on the game's stream.
  const isSlow = () =>
    live.latest.status === "waiting" || (live.latest.time_off && !isOver(live.latest));
  every(10_000, signal, () => isSlow() && live.refresh()).catch(toast);
  await every(3000, signal, () => live.latest.invited.length > 0 && live.refresh());
}
