// Reads the answers that are not one piece of JSON. A download that breaks off always fails.

import { chunks, lines } from "./core/stream.js";
import { watchdog } from "./core/timing.js";
import { isRefusal, pauseOrThrow, Setback } from "./core/transport.js";

/** @import { Call } from "./core/shapes.js" */
/** @import { Transport } from "./core/transport.js" */

/** Milliseconds that a download may go without a byte. */
const LONGEST_SILENCE = 60_000;
/** A ZIP with no comment ends in a record of this length, which begins with this signature. */
const ZIP_END = { length: 22, mark: "PK\u0005\u0006" };

/** @param {unknown} cause */
function brokenOff(cause) {
  const detail = "The export broke off before its end.";
  return Object.assign(new Setback({ code: "broken_export", detail }), { cause });
}

/**
 * Opens a download, with retries. It cannot be resumed later. The caller must stop `silence`.
 * @param {Transport} transport
 * @param {Call} call
 */
async function begin(transport, call) {
  for (let failures = 0; ; failures++) {
    const silence = watchdog(LONGEST_SILENCE, call.signal);
    try {
      return { response: await transport.open({ ...call, signal: silence.signal }), silence };
    } catch (error) {
      silence.stop();
      await pauseOrThrow(error, failures, call.retries ?? transport.retries, call);
    }
  }
}

/** @type {<T>(transport: Transport, call: Call) => AsyncGenerator<T, void>} */
export async function* jsonLines(transport, call) {
  const { response, silence } = await begin(transport, call);
  try {
    for await (const line of lines(chunks(response, silence))) yield JSON.parse(line);
  } catch (error) {
    call.signal?.throwIfAborted();
    throw brokenOff(error);
  } finally {
    silence.stop();
  }
}

/** @type {(transport: Transport, call: Call) => Promise<Blob>} */
export async function file(transport, call) {
  const { response, silence } = await begin(transport, call);
  const parts = [];
  try {
    for await (const part of chunks(response, silence)) parts.push(part);
  } catch (error) {
    call.signal?.throwIfAborted();
    throw brokenOff(error);
  } finally {
    silence.stop();
  }
  const whole = new Blob(parts, { type: response.headers.get("Content-Type") ?? "" });
  if (await isCutShort(whole)) throw brokenOff("The file lacks its ending.");
  return whole;
}

/** Some proxies end a truncated response as if it were complete. @param {Blob} whole */
async function isCutShort(whole) {
  const end = await whole.slice(-ZIP_END.length).text();
  if (whole.type === "application/zip") return !end.startsWith(ZIP_END.mark);
  return whole.type.startsWith("text/csv") && !end.endsWith("\n");
}

/** @type {(transport: Transport, call: Call) => Promise<string>} */
export const text = async (transport, call) => (await file(transport, call)).text();

/** @type {(transport: Transport, call: Call) => Promise<void>} */
export async function nothing(transport, call) {
  let mayHaveWorked = false;
  /** @type {Call["onRetry"]} */
  const onRetry = (cause) => {
    mayHaveWorked ||= cause.status !== 429;
    call.onRetry?.(cause);
  };
  try {
    await transport.json({ ...call, onRetry });
  } catch (error) {
    // A 404 on a retried DELETE is a success: an earlier attempt did the deleting.
    if (!(mayHaveWorked && call.method === "DELETE" && isRefusal(error, "not_found"))) throw error;
  }
}
