// Saving a file. A plain link would not do, since it cannot carry the user's token.

import { call, Setback, transport } from "../client/request.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { file } from "../lib/sevens/answers.js";

const BROKE_OFF = t("error-download-cut");
const UNANSWERED = t("error-download-busy");

/** @type {(error: unknown) => never} */
function inPlainWords(error) {
  if (!(error instanceof Setback) || error.code === "rate_limited") throw error;
  throw new Error(error.code === "broken_export" ? BROKE_OFF : UNANSWERED);
}

/**
 * The file is saved only after it has fully arrived, so a truncated one never looks complete.
 * @type {(path: string, name: string, token?: string) => Promise<void>}
 */
export async function download(path, name, token) {
  const once = { ...call(path, undefined, token), retries: 0 };
  const href = URL.createObjectURL(await file(transport, once).catch(inPlainWords));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
