// A waiting table's forms: taking a seat, bringing others, and giving a name. Each is redrawn
// separately, so that a player's arrival does not disturb whoever is typing.

import { isHost, isInvited } from "../../client/my-games.js";
import { request } from "../../client/request.js";
import { ensureUser, isNameless, join } from "../../client/seating.js";
import { isRemoval } from "../../game/absence.js";
import { h, paragraph, redraw, small, stack } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { form, nameField, panel } from "../../ui/controls.js";
import { inviteLink } from "../../ui/invite-link.js";
import { inviteForm } from "./host-controls.js";

/** @typedef {(game: Api.Game) => void} OnAnswer */

/** @type {(game: Api.Game, onAnswer: OnAnswer) => HTMLElement} */
const bringFriends = (game, onAnswer) =>
  panel(
    t("room-bring"),
    inviteLink(
      `/join/${game.invite_code}`,
      game.name ?? t("room-share-title"),
      t("room-link-note"),
    ),
    isHost(game) && inviteForm(game.id, onAnswer),
  );

/** @type {(game: Api.Game, onAnswer: OnAnswer) => HTMLElement} */
function renamePanel(game, onAnswer) {
  /** @param {(name: string) => string} value */
  async function rename(value) {
    await ensureUser(value("display_name").trim());
    if (!isNameless()) element.remove();
    onAnswer(await request("GET", `/games/${game.id}`));
  }
  const element = panel(t("room-ask-name"), form(t("room-save-name"), rename, nameField()));
  return element;
}

/** @type {(game: Api.Game, path: string, onAnswer: OnAnswer) => HTMLElement} */
const joinPanel = ({ hold }, path, onAnswer) =>
  h(
    "div",
    { class: "panel" },
    form(
      t("room-join"),
      async (value) => onAnswer(await join(path, value("display_name").trim())),
      nameField(),
      hold > 0 && small(t("room-at-stake", { hold })),
    ),
  );

/** Why someone who is not at the table cannot sit down. @type {(game: Api.Game, invitation: Api.Invitation | null) => string | null} */
function obstacle(game, invitation) {
  if (isInvited(game)) return null;
  if (isRemoval(invitation)) return t("room-barred");
  return game.open_seats ? null : t("room-reserved");
}

/**
 * @param {string} path `/games/ID` or `/invites/CODE`: whichever lets the visitor in.
 * @param {OnAnswer} onAnswer
 */
export function createEntrance(path, onAnswer) {
  const [main, naming] = [stack(), stack()];

  /** @type {(game: Api.Game, invitation?: Api.Invitation | null) => [unknown, () => Child]} */
  function offer(game, invitation) {
    if (game.status === "cancelled")
      return ["closed", () => h("a", { class: "button", href: "/new" }, t("table-open-new"))];
    if (game.you || isHost(game))
      return [[game.invite_code, isHost(game)], () => bringFriends(game, onAnswer)];
    if (invitation === undefined) return [null, () => null];
    const words = obstacle(game, invitation);
    return [words ?? "join", () => (words ? paragraph(words) : joinPanel(game, path, onAnswer))];
  }

  /**
   * @param {Api.Game} game
   * @param {Api.Invitation | null} [invitation] Undefined while it is being looked up.
   */
  function draw(game, invitation) {
    const isAsked = game.status === "waiting" && Boolean(game.you || isHost(game)) && isNameless();
    redraw(main, ...offer(game, invitation));
    redraw(naming, isAsked, () => isAsked && renamePanel(game, onAnswer));
  }

  /** The name form, if it has text in it, so that it can outlast the deal. */
  const unsaved = () => Boolean(naming.querySelector("input")?.value) && naming;

  return { elements: [main, naming], draw, unsaved };
}
