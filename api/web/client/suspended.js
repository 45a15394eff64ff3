// Requests for a suspended user, whose session can only download their data or delete the account.

import { request } from "./request.js";

/**
 * Runs `task` in a session of its own, which is never stored and is ended afterwards.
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
    // This fails harmlessly if the task deleted the account.
    request("DELETE", "/sessions/current", undefined, { token }).catch(() => {});
  }
}
