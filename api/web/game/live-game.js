// Follows one game, and keeps two positions. `latest` is the server's. `shown` advances towards it
// one event at a time, slowly enough to watch. The positions in between also come from the server.
// A move can be made only when the two are the same.

import { isOlder, isOver, lendStream, noteGame, onMyGames } from "../client/my-games.js";
import { sendMove } from "../client/outbox.js";
import { call, get, getAll, Refusal, request, transport } from "../client/request.js";
import { follow } from "../lib/sevens/core/stream.js";
import { sleep } from "../lib/timing.js";
import { lastSeen, markSeen, resumption } from "./last-seen.js";
import { followsResult, pauseBefore } from "./pace.js";

const EVENTS_RECALLED = 200;
/** Enough events to cover a round, unless a large table passes very often. */
const EVENTS_BEFORE_LAST_SEEN = 140;
/** Milliseconds that the stream may lag behind a response before the missing events are fetched. */
const STREAM_GRACE = 1000;

/**
 * Fetches the events that the table will probably need, in parallel with the game itself.
 * @type {(id: string, signal: AbortSignal) => Promise<Api.Event[]>}
 */
export async function likelyEvents(id, signal) {
  const after = Math.max(0, (lastSeen({ id }) ?? 0) - EVENTS_BEFORE_LAST_SEEN);
  /** @type {Api.Page<Api.Event> | null} */
  const page = await get(`/games/${id}/events?after=${after}&limit=200`, signal).catch(() => null);
  return page?.items ?? [];
}

export class LiveGame {
  /** @type {Map<number, Api.Event>} */
  #events = new Map();
  #connection = new AbortController();
  #pause = new AbortController();
  #signal;
  #onChange;
  #onError;
  #isWalking = false;
  /** Whether `shown` is waiting for an event to arrive, rather than pausing. */
  #isStarved = false;
  #isRefreshing = false;
  #isSending = false;
  /** Moves up to this event are shown with no pause. */
  #hurryUntil = 0;
  /** The user has dismissed every round result before this event. */
  #dismissedUntil = 0;
  /** Counts jumps to another position. A jump cancels the step that was in progress. */
  #jumps = 0;
  #shownAt = 0;
  /** The game's version when the user last came back. Infinite while they are away. */
  #resumedAt = 0;

  /** What happened while the user was not looking. @type {Api.Event[]} */
  missed = [];

  /**
   * @param {Api.Game} game
   * @param {AbortSignal} signal
   * @param {() => void} onChange
   * @param {(error: unknown) => void} onError
   */
  constructor(game, signal, onChange, onError) {
    this.path = `/games/${game.id}`;
    this.latest = game;
    this.shown = game;
    this.#signal = signal;
    this.#onChange = onChange;
    this.#onError = (/** @type {unknown} */ error) => {
      if (error instanceof Refusal && !signal.aborted) onError(error);
    };
  }

  /** @param {Api.Event[]} known Consecutive events, from {@link likelyEvents}. */
  async start(known) {
    for (const event of known) this.#events.set(event.seq, event);
    const signal = this.#signal;
    const wake = () => this.#connect(true).catch(this.#onError);
    signal.addEventListener("abort", () => {
      this.#connection.abort();
      this.#pause.abort();
    });
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    await this.#connect(false).catch(this.#onError);
    // Some changes make no event: a rematch, a renewed deadline, a queue set in another tab.
    onMyGames((game) => game?.id === this.latest.id && this.#accept(game), signal);
  }

  get canMove() {
    return this.backlog === 0 && !this.#isSending && Boolean(this.shown.you?.my_turn);
  }

  /** Whether the position shown was reached by watching, and not by catching up. */
  get isLive() {
    return this.shown.version > Math.max(this.#hurryUntil, this.#resumedAt);
  }

  get backlog() {
    return this.latest.version - this.shown.version;
  }

  /** The events of play that lead to the position shown, oldest first. */
  get history() {
    return this.#eventsUpTo(this.shown.version).filter((event) => this.#isOfPlay(event));
  }

  /** Oldest first. */
  get events() {
    return this.#eventsUpTo(this.latest.version);
  }

  /** False if the event is a player leaving before the game started. @param {Api.Event} event */
  #isOfPlay({ type, seq }) {
    if (type !== "player_left") return true;
    return ![...this.#events.values()].some((it) => it.type === "game_started" && it.seq > seq);
  }

  /** @param {number} version */
  #eventsUpTo(version) {
    const events = [...this.#events.values()].filter(({ seq }) => seq <= version);
    return events.sort((a, b) => a.seq - b.seq);
  }

  /** @param {Api.NewMove} choice */
  async move(choice) {
    if (this.canMove) await this.moveAt(this.shown.version, choice);
  }

  /**
   * Throws if the move fails, even after the user has left the view.
   * @type {(version: number, choice: Api.NewMove) => Promise<void>}
   */
  async moveAt(version, choice) {
    this.#isSending = true;
    this.missed = [];
    this.#onChange();
    // `expected_version` keeps a retry, or a tap in a stale tab, from being played on a later turn.
    /** @type {Api.NewMove} */
    const move = { ...choice, expected_version: version };
    try {
      this.update(await sendMove(this.latest.id, move));
    } catch (error) {
      await this.refresh();
      throw error;
    } finally {
      this.#isSending = false;
      this.#onChange();
    }
  }

  /** @param {Api.SeatUpdate} change */
  async changeSeat(change) {
    this.update(await request("PATCH", `${this.path}/seat`, change));
  }

  /** Stores a game that the server returned, and passes it on to the list of games. @param {Api.Game} game */
  update(game) {
    this.#accept(game);
    if (game.you) noteGame(game);
  }

  /** Shows the known moves without pauses, up to the next round result. */
  hurry() {
    this.#hurryUntil = this.latest.version;
    this.#pause.abort();
  }

  /** Dismisses a round's result. */
  nextRound() {
    this.#dismissedUntil = this.shown.version + 1;
    this.#pause.abort();
  }

  /** Jumps to `latest`, skipping any round results. */
  catchUp() {
    this.#dismissedUntil = this.latest.version;
    this.#jumps++;
    this.hurry();
  }

  /** @param {Api.Game} game */
  #accept(game) {
    if (game === this.latest || isOlder(game, this.latest)) return;
    this.latest = game;
    this.#show(game.version === this.shown.version ? game : this.shown);
    this.#walk();
  }

  /** @param {Api.Game} game */
  #show(game) {
    if (game.version !== this.shown.version) this.#shownAt = performance.now();
    this.shown = game;
    if (this.#signal.aborted) return;
    if (!document.hidden) markSeen(game);
    if (isOver(game)) this.#connection.abort();
    this.#onChange();
  }

  async refresh() {
    await get(this.path, this.#signal).then((game) => this.update(game), this.#onError);
  }

  /** @param {Api.Event} event */
  async #hear(event) {
    this.#events.set(event.seq, event);
    if (this.#isRefreshing) return;
    this.#isRefreshing = true;
    for (let before = -1; before !== this.latest.version; ) {
      before = this.latest.version;
      if (this.#events.has(before + 1)) await this.refresh();
    }
    this.#isRefreshing = false;
    this.#walk();
  }

  /** @type {(after: number, signal: AbortSignal) => Promise<void>} */
  async #fetchEvents(after, signal) {
    /** @type {Api.Event[]} */
    const events = await getAll(`${this.path}/events?after=${after}`, signal);
    for (const event of events) this.#events.set(event.seq, event);
  }

  /** Fetches the latest events. Drops the older ones if any in between are missing. @type {(version: number, signal: AbortSignal) => Promise<void>} */
  async #recallEvents(version, signal) {
    const after = Math.max(0, version - EVENTS_RECALLED);
    await this.#fetchEvents(after, signal);
    if (!this.#events.has(after))
      for (const { seq } of this.#eventsUpTo(after)) this.#events.delete(seq);
  }

  /** Jumps to where the user should resume, records what they missed, and opens the stream. @param {boolean} isStale */
  async #connect(isStale) {
    this.#resumedAt = Infinity;
    this.#connection.abort();
    if (this.#signal.aborted || (isStale && document.hidden)) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;

    if (isStale) await this.refresh();
    const { version } = this.latest;
    if (isStale || !this.#events.has(version)) await this.#recallEvents(version, signal);
    const { at, missed } = resumption(this.latest, this.events);
    const position = await this.#positionAt(at);
    signal.throwIfAborted();
    const news = missed.filter((event) => this.#isOfPlay(event));
    if (news.length) [this.missed, this.#hurryUntil] = [news, version];
    this.shown = position;
    this.#resumedAt = at;
    this.#jumps++;
    this.#pause.abort();
    this.#shownAt = performance.now();
    this.#show(position);
    this.#walk();
    if (signal.aborted || document.hidden) return;

    lendStream(signal);
    this.#listen(version, signal).catch(this.#onError);
  }

  /** @type {(heard: number, signal: AbortSignal) => Promise<void>} */
  async #listen(heard, signal) {
    const next = () => call(`${this.path}/stream?after=${heard}`, signal);
    let connections = 0;
    for await (const { name, data: event } of follow(transport, next)) {
      if (name === "open" && connections++ > 0) this.refresh();
      if (name) continue;
      heard = event.seq;
      this.#hear(event);
    }
  }

  /** @type {(seq: number) => Promise<Api.Game>} */
  async #positionAt(seq) {
    return seq === this.latest.version ? this.latest : get(`${this.path}?at=${seq}`, this.#signal);
  }

  /** How long to show the current position before this event. @param {Api.Event} event */
  #pauseBefore(event) {
    const skippedUntil = followsResult(event) ? this.#dismissedUntil : this.#hurryUntil;
    return event.seq <= skippedUntil ? 0 : pauseBefore(event, this.latest, this.backlog);
  }

  /**
   * The `seq` of the next position to show, from this event on. Positions that would get no time on
   * the screen are skipped, and so never fetched.
   * @param {Api.Event} event
   */
  #nextStop({ seq }) {
    let last = seq;
    for (; last < this.latest.version; last++) {
      const following = this.#events.get(last + 1);
      if (!following || this.#pauseBefore(following) > 0) break;
    }
    return last;
  }

  async #walk() {
    if (this.#isWalking) return this.#isStarved && this.#pause.abort();
    this.#isWalking = true;
    try {
      while (this.backlog > 0 && !this.#signal.aborted && !document.hidden) await this.#step();
    } catch (error) {
      this.#onError(error);
    } finally {
      this.#isWalking = false;
    }
  }

  async #step() {
    const [from, jumps] = [this.shown.version, this.#jumps];
    const event = this.#events.get(from + 1);
    this.#pause = new AbortController();
    if (!event) {
      this.#isStarved = true;
      await sleep(STREAM_GRACE, this.#pause.signal);
      this.#isStarved = false;
      if (!this.#pause.signal.aborted) await this.#fetchEvents(from, this.#signal);
      return;
    }

    const shownUntil = this.#shownAt + this.#pauseBefore(event);
    // The position is fetched during the pause, so that latency does not lengthen the pause.
    const [next] = await Promise.all([
      this.#positionAt(this.#nextStop(event)),
      shownUntil > performance.now() && sleep(shownUntil - performance.now(), this.#pause.signal),
    ]);
    if (jumps !== this.#jumps) return;
    if (next.last_result?.round !== this.shown.last_result?.round) this.missed = [];
    this.#show(next.version === this.latest.version ? this.latest : next);
  }
}
