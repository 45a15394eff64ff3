// Reads server-sent events with `fetch`, because `EventSource` cannot send a token.

import { watchdog } from "./timing.js";
import { noAnswer, pauseOrThrow } from "./transport.js";

/** @import { Call } from "./shapes.js" */
/** @import { Transport } from "./transport.js" */

/** The server sends a comment at least every 15 seconds, so a longer silence means a dead connection. */
const LONGEST_SILENCE = 25_000;

/**
 * Yields a body's chunks. The silence timer stops while the caller handles each one.
 * @param {Response} response
 * @param {ReturnType<typeof watchdog>} silence
 */
export async function* chunks({ body }, silence) {
  for (const reader = body?.getReader(); reader; silence.feed()) {
    const { done, value } = await reader.read().catch(noAnswer);
    silence.rest();
    if (done) return;
    yield value;
  }
}

/** Throws if the last line is unfinished. @param {AsyncIterable<Uint8Array>} source */
export async function* lines(source) {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of source) {
    const whole = (rest + decoder.decode(chunk, { stream: true })).split("\n");
    rest = whole.pop() ?? "";
    yield* whole;
  }
  if (rest) noAnswer("A line was cut short.");
}

/**
 * Follows a stream through broken connections, until the server says that it is over. Each
 * connection begins with a message named `open`, whose data is the `Date` header. An ordinary
 * message's name is empty.
 * @param {Transport} transport
 * @param {() => Call} next Asked before each connection, so that it can resume.
 * @returns {AsyncGenerator<{name: string, data?: any}, void>}
 */
export async function* follow(transport, next) {
  for (let failures = 0; ; failures++) {
    const call = next();
    const silence = watchdog(LONGEST_SILENCE, call.signal);
    try {
      const response = await transport.open({ ...call, signal: silence.signal });
      if (response.status === 204) return;
      yield { name: "open", data: response.headers.get("date") };
      let name = "";
      for await (const line of lines(chunks(response, silence))) {
        call.signal?.throwIfAborted();
        failures = 0;
        if (line.startsWith("data:")) yield { name, data: JSON.parse(line.slice(5)) };
        else if (line.startsWith("event:")) name = line.slice(6).trim();
        else if (!line.trim()) name = "";
      }
      noAnswer("The stream closed.");
    } catch (error) {
      await pauseOrThrow(error, failures, call.retries ?? Infinity, call);
    } finally {
      silence.stop();
    }
  }
}
