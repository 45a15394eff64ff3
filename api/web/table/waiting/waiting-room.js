// A table before the deal: who is here, and how to bring the rest.

import { isHost, isInvited } from "../../client/my-games.js";
import { request } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { cancellationWords } from "../../game/absence.js";
import { FEWEST_PLAYERS } from "../../game/limits.js";
import { awayUntil, seatName, settings, tableName, userName } from "../../game/words.js";
import { h, paragraph, quiet, redraw, small, stack } from "../../lib/dom.js";
import { listed, moment, plural } from "../../lib/format.js";
import { detour } from "../../lib/navigation.js";
import { button, confirmed, field, panel } from "../../ui/controls.js";
import { countdown } from "../../ui/countdown.js";
import { levelSelect } from "../../ui/games/settings-fields.js";
import { reportButton } from "../../ui/moderation.js";
import { playerLink } from "../../ui/player-link.js";
import { leaveTableButton } from "../leave.js";
import { avatar } from "../seats.js";
import { createEntrance } from "./entrance.js";
import { removeButton } from "./host-controls.js";
import { ratingNote } from "./rating.js";

/** @type {(game: Api.Game, onAnswer: (game: Api.Game) => void) => HTMLElement} */
function roster(game, onAnswer) {
  /** @type {(picture: Child, name: string, user: Api.User | null, ...notes: Child[]) => HTMLElement} */
  function row(picture, name, user, ...notes) {
    const [until, isTheHost] = [awayUntil(user), user?.id === game.host.id];
    const all = [isTheHost && "host", ...notes, until && `away until ${until}`];
    return h(
      "li",
      {},
      picture,
      h("bdi", {}, playerLink(user, name)),
      small(all.filter(Boolean).join(", ")),
      isHost(game) && user && !isTheHost && removeButton(game, user, onAnswer),
    );
  }
  const vacancy = () => h("span", { class: "avatar vacant" });
  return h(
    "ol",
    { class: "roster", "aria-label": "Seats" },
    game.seats.map((each) => {
      const isOwn = each.seat === game.you?.seat;
      return row(
        avatar(game, each),
        seatName(game, each.seat),
        each.user,
        isOwn && "you",
        each.bot,
      );
    }),
    game.invited.map((user) => row(vacancy(), userName(game, user), user, "invited")),
    Array.from({ length: game.open_seats }, () => row(vacancy(), "Free seat", null)),
  );
}

/** @type {(game: Api.Game, users: Api.User[]) => string} */
const names = (game, users) => listed(users.map((user) => userName(game, user)));

/** What happens if the seats stay empty. A game never starts with only bots. @param {Api.Game} game */
function outlook({ starts_at, expires_at, seats }) {
  if (starts_at && seats.some(({ user }) => user))
    return paragraph("Bots take any empty seats in ", countdown(starts_at), ".");
  if (starts_at)
    return paragraph(
      "The table closes in ",
      countdown(starts_at),
      " if nobody has sat down. If someone has, bots take the empty seats then.",
    );
  return (
    expires_at &&
    small(
      `The cards are dealt when every seat is taken. The table stays open until ${moment(expires_at)}.`,
    )
  );
}

/** @param {Api.Game} game */
function prospects(game) {
  const host = isHost(game) ? "You host" : `${userName(game, game.host)} hosts`;
  return [
    !game.host_plays && paragraph(`${host} this table without playing.`),
    game.declined.length > 0 && paragraph(`${names(game, game.declined)} declined.`),
    outlook(game),
  ];
}

/** Someone who was invited by name may have opened the link signed out, or as a guest. @param {Api.Game} game */
const offerToSignIn = (game) =>
  game.invited.length > 0 &&
  !isInvited(game) &&
  currentUser()?.guest !== false &&
  panel(
    "Were you invited by name?",
    paragraph(`Seats are kept for ${names(game, game.invited)}. Sign in to take yours.`),
    h("a", { class: "button primary", href: detour("/sign-in") }, "Sign in"),
  );

/** @type {(game: Api.Game, level: HTMLSelectElement, onAnswer: (game: Api.Game) => void) => Child} */
function startOrLeave(game, level, onAnswer) {
  if (game.status === "cancelled") return null;
  const isPrivate = game.visibility === "private";
  const noReturn = isPrivate
    ? "This table is private, so you could come back only with its link."
    : undefined;
  if (isInvited(game)) return leaveTableButton(game, "Decline", noReturn);
  if (!isHost(game)) return game.you && leaveTableButton(game, "Leave the table");
  /** @param {Api.Start} body */
  async function start(body) {
    const warning = `The game will start without ${names(game, game.invited)}, who cannot join it later.`;
    if (game.invited.length && !(await confirmed("Start without them", warning))) return;
    onAnswer(await request("POST", `/games/${game.id}/start`, body));
  }
  const fillSeats = () => start({ fill_with: /** @type {Api.BotLevel} */ (level.value) });
  return [
    game.seats.some(({ user }) => user) && [
      field("Bot skill", level),
      button("Start with bots", fillSeats, { class: "button primary" }),
    ],
    game.seats.length >= FEWEST_PLAYERS &&
      !game.preset &&
      button(`Start with ${game.seats.length} players`, () => start({})),
    game.quick_match
      ? leaveTableButton(game, "Leave the table")
      : leaveTableButton(
          game,
          "Close the table",
          "This cancels the game for everyone at the table.",
        ),
  ];
}

/**
 * @param {string} path `/games/ID` or `/invites/CODE`: whichever lets the visitor in.
 * @param {(game: Api.Game) => void} onAnswer
 * @param {HTMLElement} [departure] Says why the user is no longer in the game, if they were.
 * @param {Child} [offers]
 */
export function createWaitingRoom(path, onAnswer, departure, offers) {
  const [heading, seats, hosting] = [h("div"), h("div"), h("div", { class: "actions hosting" })];
  const entrance = createEntrance(path, onAnswer);
  const invitee = stack();
  // Created once, so that the host's choice survives the redraw when someone joins.
  const level = levelSelect();
  level.dataset.key = level.name;
  const element = h(
    "div",
    { class: "page narrow" },
    heading,
    departure,
    invitee,
    h("div", { class: "panel" }, seats),
    entrance.elements,
    hosting,
    offers,
  );

  /**
   * @param {Api.Game} game
   * @param {Api.Invitation | null} [invitation] The user's invitation, or undefined while it loads.
   */
  function draw(game, invitation) {
    const { status, invited, you } = game;
    // Default to the level of the bots that are already seated.
    if (!hosting.hasChildNodes()) level.value = game.seats.find(({ bot }) => bot)?.bot ?? "normal";
    const missing = plural(game.players - game.seats.length, "more player");
    redraw(heading, [tableName(game), settings(game)], () => [
      h("h1", {}, tableName(game)),
      quiet(settings(game), " · ", h("a", { href: detour("/how-to-play") }, "How to play")),
    ]);
    redraw(invitee, [invited, you?.seat], () => !you && !isHost(game) && offerToSignIn(game));
    redraw(seats, [status, game.seats, invited, game.declined, you?.seat], () =>
      status === "cancelled"
        ? h("h2", {}, cancellationWords(game))
        : [
            h("h2", {}, `Waiting for ${missing}`),
            roster(game, onAnswer),
            prospects(game),
            // A host will not take an open seat, so `open_seats: 0` omits the warning about sitting
            // down.
            paragraph(ratingNote(isHost(game) ? { ...game, open_seats: 0 } : game)),
          ],
    );
    entrance.draw(game, invitation);
    redraw(hosting, [status, you?.seat, game.seats, invited], () => [
      startOrLeave(game, level, onAnswer),
      game.name &&
        currentUser() &&
        !isHost(game) &&
        path.startsWith("/games") &&
        reportButton("Report this table", { game_id: game.id }),
    ]);
  }

  return { element, draw, unsaved: entrance.unsaved };
}
