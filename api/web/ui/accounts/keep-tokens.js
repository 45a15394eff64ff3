// The checkbox that keeps a user's tokens and apps, which a new password otherwise revokes.

import { h, small } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";

export const TOKENS_ENDED = t("account-tokens-ended");

export const keepTokensField = () => [
  small(t("account-tokens-hint")),
  h(
    "div",
    { class: "checks" },
    h("label", {}, h("input", { type: "checkbox", name: "keep_tokens" }), t("account-keep-tokens")),
  ),
];
