// JavaScript cannot export a type, so this adds the types to what `src/index.js` exports.

export type { ClientOptions, MyTurn } from "./types/client.js";
export type { CallOptions, Settings, Tokens } from "./types/core/shapes.js";
export type { DeviceCode, DeviceFlow } from "./types/device-flow.js";
export * from "./types/index.js";
export type * from "./types/models.js";
