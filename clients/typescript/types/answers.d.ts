export function jsonLines<T>(transport: Transport, call: Call): AsyncGenerator<T, void>;
export function file(transport: Transport, call: Call): Promise<Blob>;
export function nothing(transport: Transport, call: Call): Promise<void>;
/** @type {(transport: Transport, call: Call) => Promise<string>} */
export const text: (transport: Transport, call: Call) => Promise<string>;
import type { Transport } from "./core/transport.js";
import type { Call } from "./core/shapes.js";
