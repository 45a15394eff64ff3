/**
 * The notice in a webhook's message. Throws `invalid_signature` if it is forged or stale.
 * A notice may come twice, with the same `webhook-id` header.
 * @param {string} secret The webhook's `secret`.
 * @param {Headers | Record<string, string | string[] | undefined>} headers
 * @param {string | Uint8Array} body Exactly as it arrived.
 * @returns {Promise<Notice>}
 */
export function verifyWebhook(secret: string, headers: Headers | Record<string, string | string[] | undefined>, body: string | Uint8Array): Promise<Notice>;
import type { Notice } from "../types/models.js";
