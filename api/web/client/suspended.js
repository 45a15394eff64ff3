// Requests for a suspended user, whose session can only download their data or delete the account.

import { request } from "./request.js";

/**
 * Each task has a session of its own, which is never stored, so none expires or is left behind.
 * @type {(credentials: Api.Credentials, task: (token: string) => Promise<void>) => Promise<void>}
 */
export async function whileSuspended(credentials, task) {
  /** @type {Api.Session} */
  const { access_token: token } = await request("POST", "/sessions", {
    ...credentials,
    allow_suspended: true,
  });
  try {
    await task(token);
  } finally {
    // After a deletion there is no session left to end.
    request("DELETE", "/sessions/current", undefined, { token }).catch(() => {});
  }
}
