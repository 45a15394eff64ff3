// Where an invite link leads.

import { isHost, isInvited } from "../../client/my-games.js";
import { find } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { departureWords, findInvitation, isRemoval } from "../../game/absence.js";
import { gameTitle } from "../../game/words.js";
import { actions, h, narrowPage, paragraph, redraw } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { detour, go } from "../../lib/navigation.js";
import { every } from "../../lib/timing.js";
import { createWaitingRoom } from "../../table/waiting/waiting-room.js";

const TITLE = t("join-dead");

const deadLink = () =>
  narrowPage(
    TITLE,
    paragraph(t("join-dead-text")),
    actions(
      h("a", { class: "button", href: "/new" }, t("join-new")),
      currentUser()?.guest !== false &&
        h("a", { class: "button", href: detour("/sign-in") }, t("join-sign-in")),
    ),
  );

/** @param {import("../../lib/navigation.js").Page} page */
export default async function joinView({ id, signal, show }) {
  const path = `/invites/${id}`;
  const departure = h("div", { class: "banner", role: "status" });
  const room = createWaitingRoom(path, update, departure);
  let updates = 0;

  /**
   * Sends the host, or a seated or invited user, to the game's own page, which shows more.
   * @param {Api.Game | null} game
   */
  async function update(game) {
    const own = ++updates;
    if (!game) return show(TITLE, deadLink());
    if (game.you || isInvited(game) || isHost(game))
      return go(`/games/${game.id}`, { replace: true });
    const invitation = await findInvitation(game.id, signal);
    if (own !== updates) return;
    const words = isRemoval(invitation) && departureWords(invitation);
    redraw(departure, words, () => words && paragraph(words));
    room.draw(game, invitation);
    if (!room.element.isConnected) show(gameTitle(game), room.element);
  }

  await update(await find(path, signal));
  // Poll, because a private table's stream is closed to a visitor with no seat.
  await every(
    4000,
    signal,
    async () => room.element.isConnected && update(await find(path, signal)),
  );
}
