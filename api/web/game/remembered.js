// Remembers the user's private tournaments in this browser. The server hides a private tournament
// from an entrant who left or was removed before playing, so only this record can explain it to
// them.

import { currentUser } from "../client/session.js";
import { load, save } from "../lib/storage.js";

const KEY = "sevens.tournaments";
const REMEMBERED = 40;

/**
 * @typedef {object} Remembered
 * @property {string} [user]
 * @property {string} id
 * @property {string} name
 * @property {string | null} [code] The invite code, with which anyone can read the tournament.
 * @property {"left" | "removed"} [exit]
 */

/** @returns {Remembered[]} */
const everyones = () => load(KEY) ?? [];

/** @param {string} idOrCode */
export const recall = (idOrCode) =>
  everyones().find(
    ({ user, id, code }) => user === currentUser()?.id && (id === idOrCode || code === idOrCode),
  );

/** @param {Remembered} entry */
function keep(entry) {
  const others = everyones().filter(({ user, id }) => user !== entry.user || id !== entry.id);
  save(KEY, [entry, ...others].slice(0, REMEMBERED));
}

/** @param {Api.Tournament} tournament */
export function remember({ id, name, visibility, invite_code, you }) {
  if (visibility !== "private" || !you?.entered) return;
  keep({ user: currentUser()?.id, id, name, code: invite_code ?? recall(id)?.code });
}

/** @type {(id: string, exit: Remembered["exit"]) => void} */
export function rememberExit(id, exit) {
  const known = recall(id);
  if (known) keep({ ...known, exit });
}
