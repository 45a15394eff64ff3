// Tells the server this browser's time zone, in which notices and mails give their times.

import { load, save } from "../lib/storage.js";
import { Refusal, request } from "./request.js";
import { currentUser, onUserChange, setUser } from "./session.js";

/** Holds a zone that the server does not know, so that the zone is not sent again. */
const REFUSED = "sevens.refused-zone";

function ownZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return zone === load(REFUSED) ? undefined : zone;
}

/**
 * Makes a request with this browser's zone, and repeats the request without it if the zone is refused.
 * @type {<T>(send: (time_zone?: string) => Promise<T>) => Promise<T>}
 */
export async function withTimeZone(send) {
  const zone = ownZone();
  try {
    return await send(zone);
  } catch (error) {
    if (!(error instanceof Refusal && error.field === "time_zone")) throw error;
    save(REFUSED, zone);
    return send();
  }
}

/** @param {string} [time_zone] */
async function update(time_zone) {
  const id = currentUser()?.id;
  if (!time_zone || time_zone === currentUser()?.time_zone) return;
  await request("PATCH", "/me", { time_zone });
  // Only the zone is stored, because the response may be older than another change to the user.
  const me = currentUser();
  if (me && me.id === id) setUser({ ...me, time_zone });
}

/**
 * Corrects a user's zone when their profile next arrives. Each user is checked only once for each
 * page load, so that two open devices in different zones do not keep overruling each other.
 */
export function keepTimeZone() {
  /** @type {string | undefined} */
  let checkedId;
  onUserChange(() => {
    const id = currentUser()?.id;
    if (!id || id === checkedId) return;
    checkedId = id;
    withTimeZone(update).catch(() => {});
  });
}
