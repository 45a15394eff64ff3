// Copies of the server's limits, which decide what a form offers. The server enforces them.

export const FEWEST_PLAYERS = 3;
export const HIGHEST_STAKE = 100;
export const HIGHEST_TARGET = 1000;
export const MOST_PASSES = 5;
export const MOST_STAGES = 520;
export const MOST_WEEKS_APART = 8;
export const TOP_UP_LEVEL = 1000;

/**
 * The most that a seat can lose. These chips are held when a player sits down.
 * @param {number} stake
 */
export const holdFor = (stake, rounds = 1) => 52 * stake * rounds;
export const MOST_DAYS_AWAY = 14;
