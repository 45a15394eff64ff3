// Taking time off, and coming back.

import { secondsUntil } from "../client/connection.js";
import { request } from "../client/request.js";
import { currentUser, onUserChange, setUser } from "../client/session.js";
import { MOST_DAYS_AWAY } from "../game/limits.js";
import { awayUntil } from "../game/words.js";
import { h, redraw } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { button, field, form, select } from "./controls.js";

const DAY = 86_400_000;
/** Keeps the return inside its last day although the server's clock is known only roughly. */
const MARGIN = 60_000;

/** @param {string | null} away_until */
const setAway = async (away_until) => setUser(await request("PATCH", "/me", { away_until }));

/** By the server's clock, since this device's may be wrong. @param {number} days */
function inDays(days) {
  const now = -1000 * secondsUntil(new Date(0).toISOString());
  return new Date(now + days * DAY - MARGIN).toISOString();
}

/** @param {string} until */
const whileAway = (until) => [
  h("p", {}, `You are away until ${until}. Your clock is stopped at tables that allow time off.`),
  button("I am back", () => setAway(null)),
];

/** @param {Api.Me} me */
function beforeGoing({ away_days_left }) {
  const most = Math.min(away_days_left, MOST_DAYS_AWAY);
  /** @type {[number, string][]} */
  const choices = Array.from({ length: most }, (_, n) => [n + 1, plural(n + 1, "day")]);
  return [
    h(
      "p",
      {},
      `At tables that allow time off, your turn’s clock stops while you are away, and then goes on from where it was. You may still move. You have ${plural(away_days_left, "day")} left of 30 a year, and a day that has begun counts whole.`,
    ),
    most > 0 &&
      form(
        "Take time off",
        (value) => setAway(inDays(Number(value("away_until")))),
        field("Away for", select("away_until", choices)),
      ),
  ];
}

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {(me: Api.Me) => Child} whenPresent
 */
function followTimeOff(element, signal, whenPresent) {
  function draw() {
    const me = currentUser();
    const until = me && awayUntil(me);
    redraw(element, [until, me?.away_days_left], () =>
      until ? whileAway(until) : me && whenPresent(me),
    );
  }
  const [stop, timer] = [onUserChange(draw), setInterval(draw, 15_000)];
  signal.addEventListener("abort", () => stop() && clearInterval(timer));
  draw();
  return element;
}

/** @param {AbortSignal} signal */
export const timeOffControls = (signal) =>
  followTimeOff(h("div", { class: "stack" }), signal, beforeGoing);

/** Empty unless the user is away, so that nobody uses up their days without noticing. @param {AbortSignal} signal */
export const timeOffBanner = (signal) =>
  followTimeOff(h("div", { class: "banner", role: "status" }), signal, () => null);
