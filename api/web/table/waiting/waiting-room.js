// A table before the deal: who is here, and how to bring the rest.

import { isHost, isInvited } from "../../client/my-games.js";
import { request } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { cancellationWords } from "../../game/absence.js";
import { FEWEST_PLAYERS } from "../../game/limits.js";
import { awayUntil, seatName, settings, tableName, userName } from "../../game/words.js";
import { h, paragraph, redraw, small, stack } from "../../lib/dom.js";
import { listed, moment } from "../../lib/format.js";
import { rich, t } from "../../lib/messages.js";
import { detour } from "../../lib/navigation.js";
import { button, confirmed, field, panel } from "../../ui/controls.js";
import { countdown } from "../../ui/countdown.js";
import { levelSelect } from "../../ui/games/settings-fields.js";
import { reportButton } from "../../ui/moderation.js";
import { playerLink } from "../../ui/player-link.js";
import { leaveTableButton } from "../leave.js";
import { avatar, levelName } from "../seats.js";
import { createEntrance } from "./entrance.js";
import { removeButton } from "./host-controls.js";
import { ratingNote } from "./rating.js";

/** @type {(game: Api.Game, onAnswer: (game: Api.Game) => void) => HTMLElement} */
function roster(game, onAnswer) {
  /** @type {(picture: Child, name: string, user: Api.User | null, ...notes: Child[]) => HTMLElement} */
  function row(picture, name, user, ...notes) {
    const [until, isTheHost] = [awayUntil(user), user?.id === game.host.id];
    const all = [isTheHost && t("room-host"), ...notes, until && t("room-away", { time: until })];
    return h(
      "li",
      {},
      picture,
      h("bdi", {}, playerLink(user, name)),
      small(all.filter(Boolean).join(" · ")),
      isHost(game) && user && !isTheHost && removeButton(game, user, onAnswer),
    );
  }
  const vacancy = () => h("span", { class: "avatar vacant" });
  return h(
    "ol",
    { class: "roster", "aria-label": t("seat-list") },
    game.seats.map((each) => {
      const isOwn = each.seat === game.you?.seat;
      return row(
        avatar(game, each),
        seatName(game, each.seat),
        each.user,
        isOwn && t("room-you"),
        each.bot && levelName(each.bot),
      );
    }),
    game.invited.map((user) => row(vacancy(), userName(game, user), user, t("room-invited"))),
    Array.from({ length: game.open_seats }, () => row(vacancy(), t("room-free"), null)),
  );
}

/** The arguments of a message about some users. @type {(game: Api.Game, users: Api.User[]) => {names: string, count: number}} */
const aboutUsers = (game, users) => ({
  names: listed(users.map((user) => userName(game, user))),
  count: users.length,
});

/** What happens if the seats stay empty. A game never starts with only bots. @param {Api.Game} game */
function outlook({ starts_at, expires_at, seats }) {
  if (!starts_at) return expires_at && small(t("room-open-until", { time: moment(expires_at) }));
  const id = seats.some(({ user }) => user) ? "room-bots-soon" : "room-closes-soon";
  return paragraph(rich(id, { left: countdown(starts_at) }));
}

/** @param {Api.Game} game */
function prospects(game) {
  const host = { who: isHost(game) ? "you" : "other", name: userName(game, game.host) };
  return [
    !game.host_plays && paragraph(t("room-host-watches", host)),
    game.declined.length > 0 && paragraph(t("room-declined", aboutUsers(game, game.declined))),
    outlook(game),
  ];
}

/** Offers sign-in to a guest or signed-out visitor, who may be one of the invitees. @param {Api.Game} game */
const offerToSignIn = (game) =>
  game.invited.length > 0 &&
  !isInvited(game) &&
  currentUser()?.guest !== false &&
  panel(
    t("room-by-name"),
    paragraph(t("room-kept", aboutUsers(game, game.invited))),
    h("a", { class: "button primary", href: detour("/sign-in") }, t("table-sign-in")),
  );

/** @type {(game: Api.Game, level: HTMLSelectElement, onAnswer: (game: Api.Game) => void) => Child} */
function startOrLeave(game, level, onAnswer) {
  if (game.status === "cancelled") return null;
  const isPrivate = game.visibility === "private";
  const noReturn = isPrivate ? t("room-no-return") : undefined;
  if (isInvited(game)) return leaveTableButton(game, t("room-decline"), noReturn);
  if (!isHost(game)) return game.you && leaveTableButton(game, t("room-leave"));
  /** @param {Api.Start} body */
  async function start(body) {
    const warning = t("room-without-warning", aboutUsers(game, game.invited));
    if (game.invited.length && !(await confirmed(t("room-without"), warning))) return;
    onAnswer(await request("POST", `/games/${game.id}/start`, body));
  }
  const fillSeats = () => start({ fill_with: /** @type {Api.BotLevel} */ (level.value) });
  return [
    game.seats.some(({ user }) => user) && [
      field(t("room-skill"), level),
      button(t("room-start-bots"), fillSeats, { class: "button primary" }),
    ],
    game.seats.length >= FEWEST_PLAYERS &&
      !game.preset &&
      button(t("room-start", { players: game.seats.length }), () => start({})),
    game.quick_match
      ? leaveTableButton(game, t("room-leave"))
      : leaveTableButton(game, t("room-close"), t("room-close-warning")),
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
    redraw(heading, [tableName(game), settings(game)], () => [
      h("h1", {}, tableName(game)),
      h(
        "p",
        { class: "quiet particulars" },
        settings(game),
        " · ",
        h("a", { href: detour("/how-to-play") }, t("table-help")),
      ),
    ]);
    redraw(invitee, [invited, you?.seat], () => !you && !isHost(game) && offerToSignIn(game));
    redraw(seats, [status, game.seats, invited, game.declined, you?.seat], () =>
      status === "cancelled"
        ? h("h2", {}, cancellationWords(game))
        : [
            h("h2", {}, t("room-waiting", { count: game.players - game.seats.length })),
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
        reportButton(t("room-report"), { game_id: game.id }),
    ]);
  }

  return { element, draw, unsaved: entrance.unsaved };
}
