// A waiting table's forms: taking a seat, bringing others, and giving a name. Each is redrawn
// separately, so that a player's arrival does not disturb whoever is typing.

import { isHost, isInvited } from "../../client/my-games.js";
import { request } from "../../client/request.js";
import { ensureUser, isNameless, join } from "../../client/seating.js";
import { isRemoval } from "../../game/absence.js";
import { h, paragraph, redraw, small, stack } from "../../lib/dom.js";
import { plural } from "../../lib/format.js";
import { form, nameField, panel } from "../../ui/controls.js";
import { inviteLink } from "../../ui/invite-link.js";
import { inviteForm } from "./host-controls.js";

/** @typedef {(game: Api.Game) => void} OnAnswer */

/** @type {(game: Api.Game, onAnswer: OnAnswer) => HTMLElement} */
const bringFriends = (game, onAnswer) =>
  panel(
    "Bring your friends",
    inviteLink(
      `/join/${game.invite_code}`,
      game.name ?? "A game of Sevens",
      "Anyone with the link can take a free seat, with no signup.",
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
  const element = panel("Who are you?", form("Save name", rename, nameField()));
  return element;
}

/** @type {(game: Api.Game, path: string, onAnswer: OnAnswer) => HTMLElement} */
const joinPanel = ({ hold }, path, onAnswer) =>
  h(
    "div",
    { class: "panel" },
    form(
      "Join this table",
      async (value) => onAnswer(await join(path, value("display_name").trim())),
      nameField(),
      hold > 0 && small(`Up to ${plural(hold, "chip")} of your play money will be at stake.`),
    ),
  );

/** Why someone who is not at the table cannot sit down. @type {(game: Api.Game, invitation: Api.Invitation | null) => string | null} */
function obstacle(game, invitation) {
  if (isInvited(game)) return null;
  if (isRemoval(invitation)) return "You can join only if the host invites you.";
  return game.open_seats ? null : "The other seats are kept for invited players.";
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
      return ["closed", () => h("a", { class: "button", href: "/new" }, "Open a new table")];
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

  /** The name form, if the game started while the user was typing in it. */
  const unsaved = () => Boolean(naming.querySelector("input")?.value) && naming;

  return { elements: [main, naming], draw, unsaved };
}
