// Sending a test to a webhook, and saying what came of it.

import { get, request } from "../../client/request.js";
import { bringIntoSight, fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { sleep } from "../../lib/timing.js";
import { button } from "../controls.js";
import { explain } from "../error-messages.js";

/** How long to wait for a test's result: a little over the server's timeout for a webhook. */
const SECONDS_TO_ANSWER = 20;

/** @type {(path: string, signal: AbortSignal) => Promise<string>} */
async function tryOut(path, signal) {
  /** @type {() => Promise<Api.Page<Api.Delivery>>} */
  const log = () => get(`${path}/deliveries?limit=10`, signal);
  const earlier = (await log()).items.map(({ id }) => id);
  await request("POST", `${path}/test`);
  for (let tries = 0; tries < 2 * SECONDS_TO_ANSWER; tries++) {
    await sleep(500, signal);
    const { items } = await log();
    const test = items.find((it) => it.type === "ping" && !earlier.includes(it.id));
    if (!test) continue;
    if (test.status === null) return t("alerts-test-failed");
    if (test.status < 300) return t("alerts-test-accepted");
    return t("alerts-test-refused", { status: test.status });
  }
  return t("alerts-test-waiting");
}

/** @type {(id: string, signal: AbortSignal) => {button: HTMLElement, outcome: HTMLElement}} */
function createTest(id, signal) {
  const outcome = h("p", { role: "status" });
  /** @param {string} words */
  function say(words) {
    fill(outcome, words);
    bringIntoSight(outcome);
  }
  async function send() {
    say(t("alerts-test-sending"));
    say(await tryOut(`/me/webhooks/${id}`, signal).catch((error) => explain(error).words));
  }
  return { button: button(t("alerts-test"), send, { "data-key": `test-${id}` }), outcome };
}

/** Reuses each webhook's test control across redraws, so that its result stays visible. @param {AbortSignal} signal */
export function webhookTests(signal) {
  /** @type {Map<string, ReturnType<typeof createTest>>} */
  const tests = new Map();
  /** @param {string} id */
  return (id) => {
    const test = tests.get(id) ?? createTest(id, signal);
    tests.set(id, test);
    return test;
  };
}

/** @typedef {ReturnType<typeof createTest>} Test */
