export { Client } from "./client.js";
export { Refusal, Setback, SevensError } from "./core/transport.js";
export { verifyWebhook } from "./webhooks.js";
