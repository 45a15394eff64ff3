// Games as a list of links.

import { awaitsMe, isInvited, isTakenOver } from "../../client/my-games.js";
import { currentUser } from "../../client/session.js";
import { absenceWords, cancellationWords } from "../../game/absence.js";
import { lastSeen } from "../../game/last-seen.js";
import {
  gameResult,
  gameTitle,
  scoreWords,
  settings,
  turnWords,
  who,
  worthwhileDeadline,
} from "../../game/words.js";
import { h, redraw, small } from "../../lib/dom.js";
import { moment } from "../../lib/format.js";
import { locale, rich, t } from "../../lib/messages.js";
import { countdown } from "../countdown.js";
import { canTakeOver, takeOverButton } from "./take-over.js";

const NAMES = new Intl.ListFormat(locale, { style: "narrow" });

/** @param {Api.Game} game */
function standing(game) {
  const { turn, you } = game;
  if (game.status === "cancelled") return cancellationWords(game);
  if (game.status === "finished") return gameResult(game);
  if (isInvited(game)) return t("games-invited");
  if (!turn) return t("games-waiting", { count: game.players - game.seats.length });
  return you?.my_turn ? t("games-your-turn") : turnWords(game, turn);
}

/**
 * What a list says of one game.
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} title
 * @property {string} standing
 * @property {string | null} [deadline]
 * @property {string | null} [absence]
 * @property {string[]} details
 * @property {boolean} [isUrgent]
 * @property {boolean} [hasNews]
 * @property {boolean} [canTakeOver]
 */

/** @type {(game: Api.Game, userId?: string) => Summary} `userId` says whose score to give. */
export function summary(game, userId = currentUser()?.id) {
  const seat = game.seats.find(({ user }) => user && user.id === userId);
  return {
    id: game.id,
    title: gameTitle(game),
    standing: standing(game),
    deadline: worthwhileDeadline(game),
    absence: userId === currentUser()?.id ? absenceWords(game) : null,
    details: [
      ...(seat && game.last_result ? [scoreWords(game, seat)] : []),
      NAMES.format(
        game.seats.map(({ seat }) =>
          seat > 0 && seat === game.you?.seat ? t("seat-you-listed") : who(game, seat),
        ),
      ),
      game.finished_at ? moment(game.finished_at) : settings(game),
    ],
    isUrgent: awaitsMe(game) || isTakenOver(game),
    hasNews: game.version > (lastSeen(game) ?? game.version),
    canTakeOver: userId === currentUser()?.id && canTakeOver(game),
  };
}

/** @param {Summary} game */
const item = (game) =>
  h(
    "li",
    { class: game.isUrgent && "urgent" },
    h(
      "a",
      { href: `/games/${game.id}`, "data-key": game.id },
      h(
        "strong",
        {},
        game.title,
        game.hasNews && h("span", { class: "count" }, t("games-changed")),
      ),
      h(
        "span",
        { class: "standing" },
        game.standing,
        game.deadline && [" · ", rich("games-time-left", { time: countdown(game.deadline) })],
      ),
      game.absence && h("span", { class: "loss" }, game.absence),
      game.details.map((detail) => small(detail)),
    ),
    game.canTakeOver && takeOverButton(game.id),
  );

/** @type {(element: Element, summaries: Summary[], whenEmpty: string) => void} */
export function drawSummaries(element, summaries, whenEmpty) {
  redraw(element, [summaries, whenEmpty], () =>
    summaries.length
      ? h("ul", { class: "game-list" }, summaries.map(item))
      : h("p", { class: "empty" }, whenEmpty),
  );
}

/** @type {(element: Element, games: Api.Game[], whenEmpty: string, userId?: string) => void} */
export const drawGameList = (element, games, whenEmpty, userId) =>
  drawSummaries(
    element,
    games.map((game) => summary(game, userId)),
    whenEmpty,
  );
