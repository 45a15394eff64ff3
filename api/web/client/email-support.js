// Whether this server sends email, and so whether a user's address is of any use.

import { load, save } from "../lib/storage.js";
import { sleep } from "../lib/timing.js";
import { get } from "./request.js";

const KEY = "sevens.email";
/** The most milliseconds to wait for the server, when its earlier answer is stored. */
const LONGEST_WAIT = 1500;

/** @type {Promise<void> | undefined} */
let asking;

/** The stored result of `checkForEmail`, which a view must call first. */
export const sendsEmail = () => load(KEY) === true;

/** Asks the server once for each page load. If the request fails, the stored answer stands. */
export async function checkForEmail() {
  asking ??= get("/server").then(
    (/** @type {Api.Server} */ server) => save(KEY, server.email),
    () => {
      asking = undefined;
    },
  );
  await (load(KEY) === null ? asking : Promise.race([asking, sleep(LONGEST_WAIT)]));
  return sendsEmail();
}

/** A confirmed address counts unless the server is known to have stopped sending email. @param {Api.Me} me */
export const canSignInByEmail = (me) =>
  me.email_confirmed && !me.email_refused && load(KEY) !== false;

/** @param {Api.Me} me */
export const getsNoticesByEmail = (me) => canSignInByEmail(me) && me.email_notices;
