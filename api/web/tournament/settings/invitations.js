// Inviting people to a tournament by username, and withdrawing invitations.

import { request } from "../../client/request.js";
import { takesEntries } from "../../game/tournament-words.js";
import { markedName } from "../../game/words.js";
import { h, redraw, small } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { button, field, form, panel } from "../../ui/controls.js";
import { FieldMistake } from "../../ui/error-messages.js";
import { couldBeUsername, usernames } from "../../ui/games/settings-fields.js";

/** @type {(id: string, onChange: () => unknown) => {element: HTMLElement, draw: (tournament: Api.Tournament) => void}} */
export function createInvitations(id, onChange) {
  const input = h("input", { name: "username", autocapitalize: "none", required: true });
  const waiting = h("div");

  /** @param {(name: string) => string} value */
  async function invite(value) {
    const names = usernames(value("username"));
    if (names.length !== 1) throw new FieldMistake("username", t("organise-one-name"));
    const [username] = names;
    if (!couldBeUsername(username))
      throw new FieldMistake("username", t("organise-no-user", { username }));
    await request("POST", `/tournaments/${id}/invitations`, { username });
    input.value = "";
    await onChange();
  }

  /** @param {Api.User} user */
  async function withdraw(user) {
    // Check that the invitee has not just entered, as the DELETE also removes an entrant.
    /** @type {Api.Tournament} */
    const { invited } = await request("GET", `/tournaments/${id}`);
    if (invited.some((each) => each.id === user.id))
      await request("DELETE", `/tournaments/${id}/players/${user.username}`);
    await onChange();
  }

  /** @param {Api.User} user */
  const line = (user) =>
    h(
      "li",
      {},
      h("div", {}, h("bdi", {}, markedName(user)), small(`@${user.username}`)),
      button(t("organise-withdraw"), () => withdraw(user), {
        "aria-label": t("organise-withdraw-named", { name: markedName(user) }),
        "data-key": `withdraw-${user.id}`,
      }),
    );

  const hint = t("organise-invite-hint");
  const asking = form(t("organise-invite"), invite, field(t("organise-invite-label"), input, hint));
  const element = panel(t("cup-invitations"), asking, waiting);
  element.classList.add("invitations");

  /** @param {Api.Tournament} tournament */
  function draw(tournament) {
    const { invited } = tournament;
    const title = t("organise-unanswered");
    element.hidden = !takesEntries(tournament);
    redraw(
      waiting,
      invited,
      () =>
        invited.length > 0 && [
          h("h3", {}, title),
          h("ul", { class: "roster", "aria-label": title }, invited.map(line)),
        ],
    );
  }

  return { element, draw };
}
