// Saving a file. A plain link would not do, since it cannot carry the user's token.

import { open, Setback } from "../client/request.js";
import { h } from "../lib/dom.js";
import { watchdog } from "../lib/timing.js";

/** How long a download may go without a byte. */
const PATIENCE = 60_000;
const BROKE_OFF = "The download broke off, so nothing was saved. Please try again.";
const UNANSWERED =
  "The server is busy or cannot be reached, so nothing was saved. Please try again.";
/** A ZIP with no comment ends in a record of this length, which begins with this signature. */
const ZIP_END = { length: 22, mark: "PK\u0005\u0006" };

/** @type {(response: Response, onPart: () => void) => Promise<Blob>} */
async function readAll({ body, headers }, onPart) {
  const reader = body?.getReader();
  const parts = [];
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    parts.push(part.value);
    onPart();
  }
  return new Blob(parts, { type: headers.get("Content-Type") ?? "" });
}

/** Some proxies end a truncated response as if it were complete. A ZIP's last record reveals that. @param {Blob} file */
async function isCutShort(file) {
  if (file.type !== "application/zip") return false;
  return !(await file.slice(-ZIP_END.length).text()).startsWith(ZIP_END.mark);
}

/** @param {unknown} error */
const inPlainWords = (error) =>
  error instanceof Setback && error.code !== "rate_limited" ? new Error(UNANSWERED) : error;

/** @type {(path: string, token?: string) => Promise<Blob>} */
async function fetchWhole(path, token) {
  const { signal, feed, stop } = watchdog(PATIENCE);
  try {
    const response = await open(path, { signal }, token);
    const file = await readAll(response, feed).catch(() => null);
    if (!file || (await isCutShort(file))) throw new Error(BROKE_OFF);
    return file;
  } catch (error) {
    throw inPlainWords(error);
  } finally {
    stop();
  }
}

/**
 * The file is saved only after it has fully arrived, so a truncated one never looks complete.
 * @type {(path: string, name: string, token?: string) => Promise<void>}
 */
export async function download(path, name, token) {
  const href = URL.createObjectURL(await fetchWhole(path, token));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
