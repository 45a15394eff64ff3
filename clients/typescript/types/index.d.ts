export { Client } from "./client.js";
export { verifyWebhook } from "./webhooks.js";
export { Refusal, Setback, SevensError } from "./core/transport.js";
