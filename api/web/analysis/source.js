// Fetches each round's analysis once, and only when it is wanted.

import { get, Refusal } from "../client/request.js";
import { currentUser } from "../client/session.js";
import { explain } from "../ui/error-messages.js";

/**
 * @typedef {object} Finding
 * @property {"loading" | "busy" | "signed-out" | "refused" | "ready"} state
 * @property {Api.Analysis} [analysis] Set if `ready`.
 * @property {string} [reason] Set if `refused`.
 */

/** @typedef {{round: number, finding: Finding, asking: AbortController}} Task */

/**
 * @param {Api.Game} game
 * @param {AbortSignal} signal
 * @param {() => void} onChange
 */
export function analysisSource(game, signal, onChange) {
  /** @type {Map<number, Finding>} */
  const settled = new Map();
  /** @type {Task | undefined} */
  let pending;
  signal.addEventListener("abort", () => pending?.asking.abort());

  /** @param {number} round */
  const pathOf = (round) => `/games/${game.id}/rounds/${round}/analysis`;

  /** @param {Task} task */
  async function load(task) {
    const { round, asking } = task;
    try {
      /** @type {Api.Analysis} */
      const analysis = await get(pathOf(round), asking.signal, () => {
        task.finding = { state: "busy" };
        onChange();
      });
      settled.set(round, { state: "ready", analysis });
    } catch (error) {
      if (!(error instanceof Refusal)) return;
      if (currentUser()) settled.set(round, { state: "refused", reason: explain(error).words });
    }
    if (asking.signal.aborted) return;
    pending = undefined;
    onChange();
  }

  /** Returns the state of a round's analysis, and starts fetching it if needed. @type {(round: number) => Finding} */
  function findingFor(round) {
    if (pending && pending.round !== round) {
      pending.asking.abort();
      pending = undefined;
    }
    const known = settled.get(round);
    if (known) return known;
    if (!currentUser()) return { state: "signed-out" };
    if (!pending) {
      pending = { round, finding: { state: "loading" }, asking: new AbortController() };
      load(pending);
    }
    return pending.finding;
  }

  /** @type {(round: number) => Promise<Api.Analysis>} */
  async function analysisOf(round) {
    /** @type {Api.Analysis} */
    const analysis = settled.get(round)?.analysis ?? (await get(pathOf(round), signal));
    settled.set(round, { state: "ready", analysis });
    return analysis;
  }

  return { findingFor, analysisOf };
}
