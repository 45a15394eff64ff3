// Checks a webhook's signature, as Standard Webhooks specifies.

import { SevensError } from "./core/transport.js";

/** @import { Notice } from "../types/models.js" */

/** A timestamp over this many seconds from now is refused as a possible replay. */
const TOLERANCE = 300;

/** @param {string} base64 */
const decode = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** @param {string} detail */
const invalid = (detail) => new SevensError({ code: "invalid_signature", detail });

/**
 * The notice in a webhook's message. Throws `invalid_signature` if it is forged or stale.
 * A notice may come twice, with the same `webhook-id` header.
 * @param {string} secret The webhook's `secret`.
 * @param {Headers | Record<string, string | string[] | undefined>} headers
 * @param {string | Uint8Array} body Exactly as it arrived.
 * @returns {Promise<Notice>}
 */
export async function verifyWebhook(secret, headers, body) {
  const entries = headers instanceof Headers ? [...headers] : Object.entries(headers);
  const [id, timestamp, signatures] = ["id", "timestamp", "signature"].map((name) =>
    entries.find(([header]) => header.toLowerCase() === `webhook-${name}`)?.[1]?.toString(),
  );
  if (!id || !timestamp || !signatures) throw invalid("The message is not signed.");
  const isRecent = Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE;
  if (!isRecent) throw invalid("The message's timestamp is too far from now.");

  const text = typeof body === "string" ? body : new TextDecoder().decode(body);
  const signed = new TextEncoder().encode(`${id}.${timestamp}.${text}`);
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const bytes = decode(secret.replace(/^whsec_/, ""));
  const key = await crypto.subtle.importKey("raw", bytes, hmac, false, ["verify"]);
  for (const [signature] of signatures.matchAll(/(?<=(?:^| )v1,)[A-Za-z0-9+/]{43}=/g))
    if (await crypto.subtle.verify(hmac, key, decode(signature), signed)) return JSON.parse(text);
  throw invalid("The signature does not match.");
}
