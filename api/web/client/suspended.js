// Acting for a suspended user, whose session is good only for taking their data and deleting it.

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
