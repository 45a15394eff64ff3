// Reads server-sent events with `fetch`, because `EventSource` cannot send a token.

import { backoff, sleep, watchdog } from "../lib/timing.js";
import { open, Refusal } from "./request.js";

/** The server sends a comment at least every 15 seconds, so a longer silence means a dead connection. */
const LONGEST_SILENCE = 25_000;

/**
 * Follows a stream through any number of broken connections, until it is over or `signal` is
 * aborted. Fails only if the server refuses it.
 * @template T
 * @param {object} options
 * @param {() => string} options.path Asked at each connection, so that it can resume.
 * @param {AbortSignal} options.signal
 * @param {(message: T, name: string) => void} options.onMessage `name` is empty for a plain one.
 * @param {(isFirst: boolean) => void} options.onConnect
 */
export async function follow({ path, signal, onMessage, onConnect }) {
  for (let failures = 0, isFirst = true; !signal.aborted; failures++, isFirst = false) {
    const line = watchdog(LONGEST_SILENCE, signal);
    try {
      const response = await open(path(), { signal: line.signal });
      if (response.status === 204 || !response.body) return;
      onConnect(isFirst);
      const reader = response.body.getReader();
      const decoder = new TextDecoder();
      let [rest, name] = ["", ""];
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        line.feed();
        failures = 0;
        const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
        rest = lines.pop() ?? "";
        for (const text of lines) {
          if (text.startsWith("data:")) onMessage(JSON.parse(text.slice(5)), name);
          name = text.startsWith("event:") ? text.slice(6).trim() : "";
        }
      }
    } catch (error) {
      if (error instanceof Refusal) throw error;
    } finally {
      line.stop();
    }
    await sleep(backoff(failures), signal);
  }
}
