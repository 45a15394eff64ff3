/**
 * Yields a body's chunks. The silence timer stops while the caller handles each one.
 * @param {Response} response
 * @param {ReturnType<typeof watchdog>} silence
 */
export function chunks({ body }: Response, silence: ReturnType<typeof watchdog>): AsyncGenerator<Uint8Array<ArrayBuffer>, void, unknown>;
/** Throws if the last line is unfinished. @param {AsyncIterable<Uint8Array>} source */
export function lines(source: AsyncIterable<Uint8Array>): AsyncGenerator<string, void, unknown>;
/**
 * Follows a stream through broken connections, until the server says that it is over. Each
 * connection begins with a message named `open`, whose data is the `Date` header. An ordinary
 * message's name is empty.
 * @param {Transport} transport
 * @param {() => Call} next Asked before each connection, so that it can resume.
 * @returns {AsyncGenerator<{name: string, data?: any}, void>}
 */
export function follow(transport: Transport, next: () => Call): AsyncGenerator<{
    name: string;
    data?: any;
}, void>;
import { watchdog } from "./timing.js";
import type { Transport } from "./transport.js";
import type { Call } from "./shapes.js";
