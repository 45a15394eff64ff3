// A table before the deal: who is here, and how to bring the rest.

import { isInvited } from "../client/my-games.js";
import { request } from "../client/request.js";
import { ensureUser, isNameless, join } from "../client/seating.js";
import { gameTitle, seatName, settings, userName } from "../game/words.js";
import { h, redraw } from "../lib/dom.js";
import { moment, plural } from "../lib/format.js";
import { button, copyable, field, form, nameField, panel } from "../ui/controls.js";
import { playerLink } from "../ui/player-link.js";
import { levelSelect } from "../ui/settings-fields.js";
import { leaveButton } from "./leave.js";
import { avatar } from "./seats.js";

const FEWEST_PLAYERS = 3;

/** @param {Api.Game} game */
function roster(game) {
  /** @type {(picture: Child, name: Child, note: Child) => HTMLElement} */
  const row = (picture, name, note) =>
    h("li", {}, picture, h("bdi", {}, name), h("small", {}, note));
  const vacancy = () => h("span", { class: "avatar vacant" });
  return h(
    "ol",
    { class: "roster", "aria-label": "Seats" },
    game.seats.map((each) => {
      const notes = [each.seat === 0 && "host", each.seat === game.you?.seat && "you", each.bot];
      const name = playerLink(each.user, seatName(game, each.seat));
      return row(avatar(game, each), name, notes.filter(Boolean).join(", "));
    }),
    game.invited.map((user) => row(vacancy(), playerLink(user, userName(game, user)), "invited")),
    Array.from({ length: game.open_seats }, () => row(vacancy(), "Free seat", null)),
  );
}

/**
 * @param {string} path `/games/ID` or `/invites/CODE`: whichever lets the visitor in.
 * @param {(game: Api.Game) => void} onAnswer
 */
export function createWaitingRoom(path, onAnswer) {
  const [heading, seats, entry, hosting] = [
    h("div"),
    h("div"),
    h("div", { class: "stack" }),
    h("div", { class: "actions hosting" }),
  ];
  // Made once, so that the choice outlasts someone's arrival.
  const level = levelSelect();
  level.dataset.key = level.name;
  const element = h(
    "div",
    { class: "page narrow" },
    heading,
    h("div", { class: "panel" }, seats),
    entry,
    hosting,
  );

  /** @param {Api.Game} game */
  function entrance(game) {
    if (game.status === "cancelled")
      return h("a", { class: "button", href: "/new" }, "Open a new table");
    if (game.you) {
      const rename = form(
        "Save name",
        async (value) => {
          await ensureUser(value("display_name").trim());
          onAnswer(await request("GET", `/games/${game.id}`));
        },
        nameField(),
      );
      return [
        panel(
          "Bring your friends",
          copyable("Invite link", `${location.origin}/join/${game.invite_code}`),
          h(
            "small",
            {},
            /^(localhost|127\.)/.test(location.hostname)
              ? "This address works only on this computer. For friends elsewhere, open the table by an address that they can reach."
              : "Anyone with the link can take a free seat, with no signup.",
          ),
        ),
        isNameless() && panel("Who are you?", rename),
      ];
    }
    if (!game.open_seats && !isInvited(game))
      return h("p", {}, "The other seats are kept for invited players.");
    return h(
      "div",
      { class: "panel" },
      form(
        "Join this table",
        async (value) => onAnswer(await join(path, value("display_name").trim())),
        nameField(),
        game.hold > 0 &&
          h("small", {}, `Up to ${plural(game.hold, "chip")} of your play money will be at stake.`),
      ),
    );
  }

  /** @param {Api.Game} game */
  function choices(game) {
    if (game.status === "cancelled") return null;
    if (!game.you) return isInvited(game) && leaveButton(game, "Decline");
    if (game.you.seat !== 0) return leaveButton(game, "Leave the table");
    /** @param {Api.Start} body */
    const start = async (body) => onAnswer(await request("POST", `/games/${game.id}/start`, body));
    const fillSeats = () => start({ fill_with: /** @type {Api.BotLevel} */ (level.value) });
    return [
      field("Bot skill", level),
      button("Start with bots", fillSeats, { class: "button primary" }),
      game.seats.length >= FEWEST_PLAYERS &&
        !game.preset &&
        button(`Start with ${game.seats.length} players`, () => start({})),
      leaveButton(game, "Close the table", "This cancels the game for everyone at the table."),
    ];
  }

  /** @param {Api.Game} game */
  function draw(game) {
    const { status, expires_at, open_seats, you } = game;
    // The host who has seated bots already is likely to want more of the same.
    if (!hosting.hasChildNodes()) level.value = game.seats.find(({ bot }) => bot)?.bot ?? "normal";
    const missing = plural(game.players - game.seats.length, "more player");
    redraw(heading, [gameTitle(game), settings(game)], () => [
      h("h1", {}, gameTitle(game)),
      h("p", { class: "quiet" }, settings(game)),
    ]);
    redraw(seats, [status, game.seats, game.invited, you?.seat], () =>
      status === "cancelled"
        ? h("h2", {}, "This table was closed before it filled")
        : [
            h("h2", {}, `Waiting for ${missing}`),
            roster(game),
            expires_at &&
              h(
                "small",
                {},
                `The cards are dealt when every seat is taken. The table stays open until ${moment(expires_at)}.`,
              ),
          ],
    );
    redraw(
      entry,
      [status, game.invite_code, you ? isNameless() : [open_seats > 0, isInvited(game)]],
      () => entrance(game),
    );
    redraw(hosting, [status, you?.seat, game.seats.length, isInvited(game)], () => choices(game));
  }

  return { element, draw };
}
