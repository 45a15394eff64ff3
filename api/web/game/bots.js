// Names the bots at a table. The names derive from the game's id, so every viewer sees the same.

import { t } from "../lib/messages.js";

/**
 * The names fit a seat on a phone. There are 16, so `botCharacter`'s odd stride repeats none.
 */
export const BOT_NAMES =
  "Pip Juno Otto Fizz Bolt Cleo Dot Gus Hazel Ivy Kit Lulu Milo Nova Rex Ziggy"
    .split(" ")
    .map((bot) => t("bot-name", { bot }));

/**
 * A bot's index in `BOT_NAMES`. The id's random last two digits pick the first index and the stride.
 * Bots are counted, not seats, because seat numbers change when someone leaves a waiting room.
 * @type {(game: Pick<Api.Game, "id" | "seats">, seat: number) => number}
 */
export function botCharacter({ id, seats }, seat) {
  const [first, stride] = [...id.slice(-2)].map((digit) => Number.parseInt(digit, 16));
  const botsBefore = seats.slice(0, seat).filter(({ user }) => !user).length;
  return (first + botsBefore * (stride | 1)) % BOT_NAMES.length;
}

/** @type {(game: Pick<Api.Game, "id" | "seats">, seat: number) => string} */
export const botName = (game, seat) => BOT_NAMES[botCharacter(game, seat)];

/** Whether the host plays alone against bots. @param {Api.Game} game */
export const isAgainstBots = ({ host_plays, tournament_id, seats, players }) =>
  host_plays && !tournament_id && seats.filter(({ bot }) => bot).length === players - 1;
