// Gets a user's token by OAuth's device flow (RFC 8628).

import { sleep } from "./core/timing.js";
import { isRefusal } from "./core/transport.js";

/** @import { Transport } from "./core/transport.js" */

/**
 * @typedef {object} DeviceCode
 * @property {string} user_code
 * @property {string} verification_uri Where the user types the code.
 * @property {string} verification_uri_complete The same page, with the code filled in.
 * @property {number} expires_in Seconds for which the code works.
 */

/**
 * @typedef {object} DeviceFlow
 * @property {string} clientId
 * @property {string} [clientSecret] For a confidential app.
 * @property {string[]} [scopes] By default, `read` and `play`.
 * @property {(code: DeviceCode) => unknown} onCode Shows the user where to approve.
 * @property {AbortSignal} [signal]
 */

const GRANT_TYPE = "urn:ietf:params:oauth:grant-type:device_code";
/** The seconds that the standard adds to the interval at each `slow_down`. */
const SLOW_DOWN = 5;

/**
 * Polls until the user answers, or the server says that the code has expired.
 * @type {(transport: Transport, flow: DeviceFlow) => Promise<string>}
 */
export async function deviceToken(transport, { clientId, clientSecret, scopes, onCode, signal }) {
  const app = { client_id: clientId, ...(clientSecret && { client_secret: clientSecret }) };
  /** @type {<T>(path: string, form: Record<string, string>) => Promise<T>} */
  const post = (path, form) => {
    const body = new URLSearchParams({ ...app, ...form });
    return transport.json({ method: "POST", path, body, isSafe: true, signal });
  };

  /** @type {DeviceCode & {device_code: string, interval: number}} */
  const started = await post(
    "/oauth/device_authorization",
    scopes ? { scope: scopes.join(" ") } : {},
  );
  let { device_code, interval, ...code } = started;
  await onCode(code);
  for (;;) {
    try {
      /** @type {{access_token: string}} */
      const granted = await post("/oauth/token", { grant_type: GRANT_TYPE, device_code });
      return granted.access_token;
    } catch (error) {
      if (isRefusal(error, "slow_down")) interval += SLOW_DOWN;
      else if (!isRefusal(error, "authorization_pending")) throw error;
    }
    await sleep(1000 * interval, signal);
  }
}
