// The checkbox that keeps a user's tokens and apps, which a new password otherwise revokes.

import { h, small } from "../../lib/dom.js";

export const TOKENS_ENDED =
  "Your tokens, connected apps and apps’ secrets have ended, and notices to chats and webhooks are off.";

export const keepTokensField = () => [
  small(
    "A new password also ends your personal tokens, connected apps, bots’ tokens and apps’ secrets, and turns off notices to chats and webhooks. Keep them only if nobody else has been in your account.",
  ),
  h(
    "div",
    { class: "checks" },
    h(
      "label",
      {},
      h("input", { type: "checkbox", name: "keep_tokens" }),
      "Keep my tokens, apps and notices",
    ),
  ),
];
