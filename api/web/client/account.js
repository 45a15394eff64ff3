// Signing in and out.

import { dropAllDrafts } from "../lib/drafts.js";
import { load, save } from "../lib/storage.js";
import { backoff, sleep } from "../lib/timing.js";
import { canSignInByEmail } from "./email-support.js";
import { keepPush } from "./push.js";
import { get, getAll, Refusal, request } from "./request.js";
import { currentSession, currentUser, setSession, setUser } from "./session.js";

/** This many retries take about ten minutes. */
const TRIES_TO_END_A_SESSION = 200;
/** The refresh tokens of guests who have signed out, and have yet to leave their games. */
const LEAVING = "sevens.leaving";

/** @returns {string[]} */
const leaving = () => load(LEAVING) ?? [];

/** Fetches the user and updates the stored copy, which misses changes made on other devices. @param {AbortSignal} [signal] */
export async function loadMe(signal) {
  /** @type {Api.Me} */
  const me = await get("/me", signal);
  setUser(me);
  return me;
}

/** @param {Api.Credentials} credentials */
export async function signIn(credentials) {
  replaceSession(await request("POST", "/sessions", credentials));
}

/** `password` is omitted for a guest, who has none. @param {string} [password] */
export async function createRecoveryCode(password) {
  /** @type {Api.RecoveryCode} */
  const { code } = await request("POST", "/me/recovery-code", { password });
  const me = currentUser();
  if (me) setUser({ ...me, has_recovery_code: true });
  return code;
}

/** @param {Api.Recover} proof */
export async function recover(proof) {
  replaceSession(await request("POST", "/sessions/recover", proof));
}

/** Forgets the session at once, even if the server is unreachable. */
export const signOut = () => replaceSession(null);

/** @param {Api.Session | null} session */
export function replaceSession(session) {
  const last = currentSession();
  if (last?.user.guest) save(LEAVING, [...leaving(), last.refresh_token]);
  if (!session) dropAllDrafts();
  setSession(session);
  if (last && last.user.id === session?.user.id) keepPush().catch(() => {});
  if (last) endSession(last.refresh_token);
}

/** Completes any guest's sign-out that an earlier page load left unfinished. */
export const endLeftSessions = () => leaving().map(endSession);

/**
 * Whether a recovery code, an email address, a personal token or an app would let a guest play after
 * their session has ended.
 * @param {Api.Me} guest
 * @param {import("./request.js").Options} [options]
 */
export async function hasWayBack(guest, options) {
  if (guest.has_recovery_code || canSignInByEmail(guest)) return true;
  /** @type {(path: string) => Promise<Api.Page<Api.Token | Api.Grant>>} */
  const list = (path) => request("GET", `${path}?limit=200`, undefined, options);
  const pages = await Promise.all([list("/me/tokens"), list("/me/grants")]);
  return pages
    .flatMap((page) => page.items)
    .some(
      ({ scopes, expires_at }) =>
        scopes.includes("play") && (!expires_at || Date.parse(expires_at) > Date.now()),
    );
}

/**
 * Ends a session. A guest who cannot sign in again first leaves their games, so nobody waits for them.
 * @param {string} refresh_token
 */
async function endSession(refresh_token) {
  for (let failures = 0; failures < TRIES_TO_END_A_SESSION; failures++) {
    try {
      /** @type {Api.Session} */
      const { user, access_token: token } = await request("POST", "/sessions/refresh", {
        refresh_token,
      });
      if (user.guest && !(await hasWayBack(user, { token }))) await leaveAll(token);
      await request("DELETE", "/sessions/current", undefined, { token });
    } catch (error) {
      if (!(error instanceof Refusal)) {
        await sleep(backoff(failures));
        continue;
      }
    }
    return save(
      LEAVING,
      leaving().filter((token) => token !== refresh_token),
    );
  }
}

/** Tournaments are left first, so that none can seat the guest in a new game meanwhile. @param {string} token */
async function leaveAll(token) {
  const unfinished = "status=waiting,active";
  /** @param {string} path */
  const tryTo = (path) =>
    request("POST", path, undefined, { token }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });

  /** @type {Api.Tournament[]} */
  const tournaments = await getAll(`/me/tournaments?${unfinished}`, undefined, token);
  for (const { id, advance, stage, next_stage_at } of tournaments) {
    // End a tournament that would stall without its organiser. The server refuses anyone else.
    const needsOrganiser = advance === "manual" || (stage === 0 && !next_stage_at);
    if (needsOrganiser) await tryTo(`/tournaments/${id}/end`);
    await tryTo(`/tournaments/${id}/leave`);
  }
  for (const query of [`${unfinished}&hosting=true`, unfinished]) {
    /** @type {Api.Game[]} */
    const games = await getAll(`/me/games?${query}`, undefined, token);
    for (const { id } of games) await tryTo(`/games/${id}/leave`);
  }
}
