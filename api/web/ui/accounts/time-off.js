// Taking time off, and coming back.

import { hasLeft, myGames, onMyGames } from "../../client/my-games.js";
import { getAll, request, secondsUntil } from "../../client/request.js";
import { currentUser, onUserChange, setUser } from "../../client/session.js";
import { MOST_DAYS_AWAY } from "../../game/limits.js";
import { awayUntil, gameTitle } from "../../game/words.js";
import { h, paragraph, redraw, small, stack } from "../../lib/dom.js";
import { duration } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { every, oncePerBurst } from "../../lib/timing.js";
import { button, field, form, select } from "../controls.js";

const DAY = 86_400_000;
/** Subtracted from the return time, so that clock error cannot cost the user an extra day off. */
const MARGIN = 60_000;

/** @param {string | null} away_until */
const setAway = async (away_until) => setUser(await request("PATCH", "/me", { away_until }));

/**
 * The time `days` from now, by the server's clock, since this device's may be wrong.
 * @param {number} days
 */
function inDays(days) {
  const now = -1000 * secondsUntil(new Date(0).toISOString());
  return new Date(now + days * DAY - MARGIN).toISOString();
}

/** @type {(href: string, title: string, note: string) => HTMLElement} */
const listing = (href, title, note) =>
  h("li", {}, h("a", { href }, h("bdi", {}, title)), small(` · ${note}`));

/** @type {(games: Api.Game[], tournaments: Api.Tournament[]) => Child} */
const impatientList = (games, tournaments) =>
  games.length + tournaments.length > 0 && [
    paragraph(h("b", {}, t("away-impatient")), " ", t("away-bot-moves")),
    h(
      "ul",
      { class: "scopes", "aria-label": t("away-impatient-list") },
      tournaments.map(({ id, name }) => listing(`/tournaments/${id}`, name, t("away-tournament"))),
      games.map((game) =>
        listing(
          `/games/${game.id}`,
          gameTitle(game),
          t("away-turn", { time: duration(game.turn_seconds) }),
        ),
      ),
    ),
  ];

/** The user's games and tournaments whose clocks run on through time off. @param {AbortSignal} signal */
function impatient(signal) {
  const element = h("div", { class: "stack impatient" });
  /** @type {Api.Tournament[]} */
  let tournaments = [];
  function draw() {
    const games = myGames().filter((game) => game.you && !hasLeft(game) && !game.time_off);
    const names = [games.map(gameTitle), tournaments.map(({ name }) => name)];
    redraw(element, names, () => impatientList(games, tournaments));
  }
  async function refresh() {
    /** @type {Api.Tournament[]} */
    const all = await getAll("/me/tournaments?status=waiting,active", signal).catch(
      () => tournaments,
    );
    // Leagues are left out, because a league does not seat someone who is away.
    tournaments = all.filter(
      ({ you, schedule, time_off }) => you?.entered && !schedule && !time_off,
    );
    draw();
  }
  onMyGames(oncePerBurst(draw), signal);
  refresh();
  every(30_000, signal, refresh);
  return element;
}

/** @type {(until: string, exceptions: () => HTMLElement) => Child} */
const whileAway = (until, exceptions) => [
  paragraph(t("away-until", { until })),
  exceptions(),
  button(t("away-back"), () => setAway(null)),
];

/** @type {(me: Api.Me, exceptions: () => HTMLElement) => Child} */
function beforeGoing({ away_days_left }, exceptions) {
  const most = Math.min(away_days_left, MOST_DAYS_AWAY);
  /** @type {[number, string][]} */
  const choices = Array.from({ length: most }, (_, n) => [
    n + 1,
    t("format-days", { count: n + 1 }),
  ]);
  return [
    paragraph(t("away-about", { count: away_days_left })),
    most > 0 && exceptions(),
    most > 0 &&
      form(
        t("away-take"),
        (value) => setAway(inDays(Number(value("away_until")))),
        field(t("away-for"), select("away_until", choices)),
      ),
  ];
}

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {(me: Api.Me, exceptions: () => HTMLElement) => Child} whenPresent
 */
function followTimeOff(element, signal, whenPresent) {
  /** @type {HTMLElement | undefined} */
  let list;
  // Build the list only when it is shown, as building it makes requests.
  function exceptions() {
    list ??= impatient(signal);
    return list;
  }
  function draw() {
    const me = currentUser();
    const until = me && awayUntil(me);
    redraw(element, [until, me?.away_days_left], () =>
      until ? whileAway(until, exceptions) : me && whenPresent(me, exceptions),
    );
  }
  const [stop, timer] = [onUserChange(draw), setInterval(draw, 15_000)];
  signal.addEventListener("abort", () => stop() && clearInterval(timer));
  draw();
  return element;
}

/** @param {AbortSignal} signal */
export const timeOffControls = (signal) => followTimeOff(stack(), signal, beforeGoing);

/** Reminds a user who is away, so that they do not use up days off unawares. @param {AbortSignal} signal */
export const timeOffBanner = (signal) =>
  followTimeOff(h("div", { class: "banner", role: "status" }), signal, () => null);
