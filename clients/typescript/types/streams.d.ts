export function streamEvents(transport: Transport, call: Call): AsyncGenerator<Event, void>;
export function streamMyGames(transport: Transport, call: Call): AsyncGenerator<Game, void>;
export function streamAppNotices(transport: Transport, call: Call): AsyncGenerator<Notice, void>;
/** @import { Event, Game, Notice } from "../types/models.js" */
/** @import { Call } from "./core/shapes.js" */
/** @import { Transport } from "./core/transport.js" */
/** This many retries in a row take about 50 minutes, which outlasts a restart or an upgrade. */
export const THROUGH_AN_OUTAGE: 1000;
export function isOver({ status }: Game): boolean;
import type { Transport } from "./core/transport.js";
import type { Call } from "./core/shapes.js";
import type { Event } from "../types/models.js";
import type { Game } from "../types/models.js";
import type { Notice } from "../types/models.js";
