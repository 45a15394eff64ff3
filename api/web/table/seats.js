// The players, in turn order.

import { botCharacter, botName } from "../game/bots.js";
import { hasDiscards } from "../game/presets.js";
import { asSeen, placeWords, seatName, who } from "../game/words.js";
import { h, spoken, svg } from "../lib/dom.js";
import { signed } from "../lib/format.js";
import { rich, t } from "../lib/messages.js";
import { moveTag } from "../ui/card.js";
import { playerLink } from "../ui/player-link.js";
import { botFace } from "./bot-face.js";

/** The icon of the bot that plays for someone who has left. */
const ROBOT =
  "M11 3h2v3h4a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3h4zM7.5 10v3h3v-3zm6 0v3h3v-3zM9 15.5V17h6v-1.5z";

/** @param {number} seat */
export const seatHue = (seat) => (seat * 137 + 25) % 360;

/** @type {(game: Api.Game, seat: Api.Seat) => Child} */
function portrait(game, { seat, user, left }) {
  if (!user) return botFace(botCharacter(game, seat));
  if (left)
    return svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: ROBOT, "fill-rule": "evenodd" }));
  const initial = seatName(game, seat).match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u)?.[0];
  return (initial ?? "?").toUpperCase();
}

/** @type {(game: Api.Game, seat: Api.Seat) => HTMLElement} */
export const avatar = (game, seat) =>
  h(
    "span",
    { class: "avatar", "--hue": seatHue(seat.seat), "aria-hidden": "true" },
    portrait(game, seat),
  );

/**
 * Shows only a message's `$figure`, and leaves the words around it to screen readers.
 * @type {(id: string, figure: string | Node, count?: number) => Child[]}
 */
const figureAlone = (id, figure, count = 0) =>
  rich(id, { count, figure: typeof figure === "string" ? new Text(figure) : figure }).map((part) =>
    typeof part === "string" ? spoken(part) : part,
  );

/** @param {string} level */
export const levelName = (level) => t("bot-level", { level });

/** @param {Api.Seat} seat */
export const levelTag = ({ bot }) =>
  bot && h("span", { class: "level" }, figureAlone("bot-level-spoken", levelName(bot)));

/**
 * @param {Api.Game} game
 * @param {Api.Move[]} moves This round's moves. Each seat shows its latest.
 */
export function seatList(game, moves) {
  const items = game.seats.map((each) => {
    const { seat, cards, passes, discards, score, left } = each;
    const move = moves.findLast((made) => made.seat === seat);
    const isUp = game.turn?.seat === seat;
    const place = placeWords(game, each);
    const notes = [
      seat === game.dealer && t("seat-note-dealer"),
      left && t("seat-note-left"),
      isUp && t("seat-note-turn"),
    ];
    return h(
      "li",
      { class: "seat", "data-seat": seat, "aria-current": isUp && "true" },
      avatar(game, each),
      h(
        "bdi",
        { class: "name", title: seatName(game, seat) },
        each.user ? playerLink(each.user, who(game, seat)) : botName(game, seat),
      ),
      // A seat is narrow, so the level tag marks a bot here, and the name has no "Bot" prefix.
      each.bot && h("span", { class: "level" }, t("bot-tag", { level: each.bot })),
      spoken(notes.filter(Boolean).join(", ")),
      seat === game.dealer &&
        h(
          "span",
          { class: "dealer", title: t("seat-dealer"), "aria-hidden": "true" },
          t("seat-dealer-mark"),
        ),
      place
        ? h("span", { class: each.busted ? "held out bust" : "held out" }, place)
        : h(
            "span",
            { class: "held" },
            h("span", { class: "card-back" }),
            figureAlone("seat-cards", String(cards), cards),
          ),
      h(
        "span",
        { class: "tally" },
        h(
          "span",
          {},
          hasDiscards(game.rules) ? t("seat-discards", { discards }) : t("seat-passes", { passes }),
        ),
        h(
          "span",
          { class: "score", title: t("seat-score") },
          figureAlone("seat-points", signed(score), score),
        ),
      ),
      move &&
        !place &&
        h(
          "span",
          { class: "last-move" },
          figureAlone("seat-last-move", moveTag(asSeen(game, move))),
        ),
    );
  });
  const columns = items.length > 4 ? Math.ceil(items.length / 2) : items.length;
  return h(
    "ol",
    { class: "seats", "aria-label": t("seat-list"), "--seats": items.length, "--columns": columns },
    items,
  );
}
