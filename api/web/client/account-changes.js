// Signing up, changing the password and deleting the account. These requests take no idempotency
// key, so the server refuses a retry whose first attempt worked but lost its response. This module
// checks for that case, and reports it as a success.

import { dropAllDrafts } from "../lib/drafts.js";
import { loadMe, replaceSession, signIn } from "./account.js";
import { find, isSignedOut, Refusal, request, Setback } from "./request.js";
import { currentUser, setSession, setUser } from "./session.js";
import { createUser } from "./signup.js";

/** Attempts that got no response, and so may or may not have taken effect. @type {Set<string>} */
const unanswered = new Set();

/**
 * @param {unknown[]} details Attempts with equal details count as repeats.
 * @param {() => Promise<unknown>} send
 * @param {(refusal: Refusal) => Promise<unknown>} check Runs if a repeat is refused, and throws
 * unless the first attempt worked.
 */
async function sendOnce(details, send, check) {
  const key = JSON.stringify(details);
  try {
    await send();
  } catch (error) {
    if (error instanceof Setback && error.code !== "rate_limited") unanswered.add(key);
    if (!(error instanceof Refusal && unanswered.has(key))) throw error;
    await check(error);
  }
  unanswered.clear();
}

/**
 * Signs up. A guest who signs up keeps their games and chips.
 * @param {Api.Credentials} credentials
 */
export function signUp(credentials) {
  const username = credentials.username.toLowerCase();
  async function send() {
    if (currentUser()?.guest) setUser(await request("POST", "/me/register", credentials));
    else replaceSession(await createUser("/users", credentials));
  }
  return sendOnce(["sign up", username, credentials.password], send, async (refusal) => {
    if (refusal.code === "already_registered") {
      if ((await loadMe()).username.toLowerCase() !== username) throw refusal;
    } else if (refusal.code === "username_taken" && !currentUser()?.guest) {
      await signIn(credentials).catch(() => Promise.reject(refusal));
    } else throw refusal;
  });
}

/** @type {(old: string, new_password: string, keep_tokens: boolean) => Promise<void>} */
export function changePassword(old, new_password, keep_tokens) {
  /** @param {string} current_password */
  const change = (current_password) =>
    request("PUT", "/me/password", { current_password, new_password, keep_tokens });
  return sendOnce(
    ["password", currentUser()?.id, old, new_password],
    () => change(old),
    (refusal) =>
      refusal.code === "invalid_credentials" ? change(new_password) : Promise.reject(refusal),
  );
}

/** @param {Pick<Api.User, "username">} user */
export const isDeleted = async ({ username }) => !(await find(`/users/${username}`));

/**
 * A 401 counts as success only if the user is gone, since a session can end for other reasons.
 * @param {Pick<Api.User, "username">} user
 * @param {string} [token] An access token to use instead of the stored session's. The stored
 * session is then kept.
 */
export async function deleteAccount(user, token) {
  await request("DELETE", "/me", undefined, { token }).catch(async (error) => {
    if (!isSignedOut(error) || !(await isDeleted(user))) throw error;
  });
  if (token) return;
  dropAllDrafts();
  setSession(null);
}
