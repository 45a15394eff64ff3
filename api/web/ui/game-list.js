// Games as a list of links, each saying where it stands.

import { secondsUntil } from "../client/connection.js";
import { awaitsMe, isInvited } from "../client/my-games.js";
import { lastSeen } from "../game/last-seen.js";
import { gameTitle, seatName, settings, who, wins } from "../game/words.js";
import { h, redraw } from "../lib/dom.js";
import { duration, moment, plural, signed } from "../lib/format.js";

/** @param {Api.Game} game */
function standing(game) {
  const { turn, you } = game;
  if (game.status === "cancelled") return "Cancelled";
  if (game.status === "finished") {
    const score = you ? ` · ${signed(game.seats[you.seat].score)}` : "";
    return `${wins(game, game.winners, "the game")}${score}`;
  }
  if (isInvited(game)) return "You are invited";
  if (!turn) return `Waiting for ${plural(game.players - game.seats.length, "more player")}`;
  const left = turn.deadline ? ` · ${duration(secondsUntil(turn.deadline))} left` : "";
  return (you?.my_turn ? "Your turn" : `${seatName(game, turn.seat)} to play`) + left;
}

/** @param {Api.Game} game */
const summary = (game) => ({
  href: `/games/${game.id}`,
  title: gameTitle(game),
  standing: standing(game),
  people: game.seats.map(({ seat }) => who(game, seat)).join(", "),
  detail: game.finished_at ? moment(game.finished_at) : settings(game),
  isUrgent: awaitsMe(game),
  hasNews: game.version > (lastSeen(game) ?? game.version),
});

/** @type {(element: Element, games: Api.Game[], whenEmpty: string) => void} */
export function drawGameList(element, games, whenEmpty) {
  const summaries = games.map(summary);
  redraw(element, summaries, () => {
    if (!games.length) return h("p", { class: "empty" }, whenEmpty);
    const links = summaries.map((game) =>
      h(
        "a",
        { href: game.href, "data-key": game.href, class: game.isUrgent && "urgent" },
        h("strong", {}, game.title, game.hasNews && h("span", { class: "count" }, "New")),
        h("span", { class: "standing" }, game.standing),
        h("small", {}, game.people),
        h("small", {}, game.detail),
      ),
    );
    return h(
      "ul",
      { class: "game-list" },
      links.map((link) => h("li", {}, link)),
    );
  });
}
