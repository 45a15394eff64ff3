// Steps through a game's ended rounds with every hand face up, beside its analysis and a check of its deals.

import { createAnalysis } from "../../analysis/analysis.js";
import { fairness } from "../../analysis/fairness.js";
import { find, get, getAll } from "../../client/request.js";
import { positionsOf } from "../../game/positions.js";
import { hasDiscards } from "../../game/presets.js";
import {
  aboutSeat,
  moveWords,
  placeWords,
  potWords,
  roundResult,
  tableName,
  who,
} from "../../game/words.js";
import { fill, h, narrowPage, paragraph, redraw, small, stack } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { createBoard } from "../../table/board.js";
import { explainAbsence } from "../../table/departure.js";
import { announceOnward } from "../../table/onward.js";
import { resultTable } from "../../table/results/result.js";
import { avatar, levelTag } from "../../table/seats.js";
import { cardTag, discardTag } from "../../ui/card.js";
import { button, panel, select } from "../../ui/controls.js";
import { playerLink } from "../../ui/player-link.js";
import { toast } from "../../ui/shell.js";

/** @type {(game: Api.Game, round: Api.Round, discards: Api.Card[], better?: Api.Card) => HTMLElement} */
function openHands(game, round, discards, better) {
  /** @param {Api.Card} card */
  function tag(card) {
    if (discards.includes(card)) return discardTag(card);
    return card === better ? h("mark", {}, cardTag(card)) : cardTag(card);
  }
  /** @param {Api.Seat} seat */
  const tally = (seat) =>
    hasDiscards(game.rules)
      ? t("seat-discards", { discards: seat.discards })
      : t("replay-passes", { count: seat.passes });
  const laid = Object.values(game.layout).flat();
  const hands = game.seats.map((each) =>
    h(
      "li",
      { "aria-current": game.turn?.seat === each.seat && "true" },
      paragraph(
        avatar(game, each),
        h("bdi", {}, playerLink(each.user, who(game, each.seat))),
        levelTag(each),
        small(placeWords(game, each) ?? tally(each)),
      ),
      h(
        "span",
        { class: "card-tags" },
        round.hands?.[each.seat].filter((card) => !laid.includes(card)).map(tag),
      ),
    ),
  );
  return h("ol", { class: "open-hands", "aria-label": t("replay-hands") }, hands);
}

/**
 * Explains `move` if it made its seat go bust. `position` is just after the move, and a bust seat
 * never moves again, so a bust there must come from this move.
 * @type {(position: Api.Game, move?: Api.Move) => string | null}
 */
function whyBust({ seats }, move) {
  const seat = move && seats[move.seat];
  if (!seat?.busted || !seat.place) return null;
  return t("replay-bust", { place: seat.place });
}

/**
 * The cards that a seat laid out when it went bust.
 * @type {(round: Api.Round, moves: Api.Move[], seat: number) => Api.Card[]}
 */
const bustCards = ({ hands }, moves, seat) =>
  hands?.[seat].filter((card) => card[0] !== "7" && !moves.some((it) => it.card === card)) ?? [];

/** @type {(game: Api.Game, round: Api.Round, start: Api.Game) => string} */
const dealWords = (game, { dealer }, { layout }) =>
  t(
    Object.values(layout).flat().length ? "replay-dealt-sevens" : "replay-dealt",
    aboutSeat(game, dealer),
  );

/** @type {(title: string, game: Api.Game) => HTMLElement} */
const notYet = (title, game) =>
  narrowPage(
    title,
    paragraph(game.status === "cancelled" ? t("replay-cancelled") : t("replay-too-soon")),
    h("a", { class: "button", href: `/games/${game.id}` }, t("replay-leave")),
  );

/** @type {(game: Api.Game, signal: AbortSignal) => Promise<Omit<Api.Record, "game">>} */
async function endedRounds({ id, status }, signal) {
  if (status === "finished") return get(`/games/${id}/record`, signal);
  // Fetch the rounds before the moves, so that no ended round lacks its moves.
  /** @type {Api.Round[]} */
  const rounds = await getAll(`/games/${id}/rounds`, signal);
  /** @type {Api.Move[]} */
  const moves = await getAll(`/games/${id}/moves`, signal);
  const ended = rounds.filter(({ result }) => result);
  return { rounds: ended, moves: moves.filter(({ round }) => round <= ended.length) };
}

/** @typedef {{round: Api.Round, moves: Api.Move[], step: number, seq: number}} Place */

/**
 * The controls that choose a round and a move in it, which are kept in the address.
 * @param {Omit<Api.Record, "game">} record
 * @param {import("../../lib/navigation.js").Page} page
 * @param {() => Promise<unknown>} onMove
 */
function createStepper({ rounds, moves: allMoves }, { query, signal }, onMove) {
  const slider = h("input", { type: "range", min: 0, "aria-label": t("replay-slider") });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const chooser = select(
    "round",
    rounds.map(({ round }) => [round, t("replay-round", { round })]),
    Number(query.get("round")),
  );
  chooser.setAttribute("aria-label", t("replay-rounds"));
  chooser.addEventListener("change", () => goTo(0));
  let [step, addressTimer] = [0, 0];

  /** @returns {Place} */
  function place() {
    const round = rounds[chooser.selectedIndex];
    const moves = allMoves.filter((move) => move.round === round.round);
    return { round, moves, step, seq: step ? moves[step - 1].seq : moves[0].seq - 1 };
  }

  /** @type {(wanted: number, inRound?: number) => Promise<void>} */
  async function goTo(wanted, inRound) {
    if (inRound) chooser.value = String(inRound);
    step = 0;
    const { round, moves } = place();
    step = Math.max(0, Math.min(Math.trunc(wanted) || 0, moves.length));
    slider.max = String(moves.length);
    slider.value = String(step);
    // Delay updating the address, because Safari limits how often a page may change it.
    clearTimeout(addressTimer);
    const address = `?round=${round.round}&move=${step}`;
    addressTimer = setTimeout(() => signal.aborted || history.replaceState(null, "", address), 200);
    await onMove();
  }

  /** Steps one move back or forward, crossing between rounds. @param {-1 | 1} direction */
  function stepBy(direction) {
    const isAtEnd = step === (direction > 0 ? place().moves.length : 0);
    if (!isAtEnd || !rounds[chooser.selectedIndex + direction]) return goTo(step + direction);
    chooser.selectedIndex += direction;
    return goTo(direction > 0 ? 0 : allMoves.length);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, target, altKey }) {
    if (target === slider || target instanceof HTMLSelectElement || altKey) return;
    if (key === "ArrowLeft") stepBy(-1);
    if (key === "ArrowRight") stepBy(1);
  }
  addEventListener("keydown", onKey, { signal });

  /** @type {(label: string, direction: -1 | 1, style: string) => HTMLElement} */
  const arrow = (label, direction, style) =>
    button(label, () => void stepBy(direction), { class: style, "data-repeatable": true });
  const track = h("div", { class: "track" }, slider);
  const [back, next] = [
    arrow(t("replay-back"), -1, "button on-felt"),
    arrow(t("replay-next"), 1, "button gold"),
  ];
  const element = h("div", { class: "stepper" }, back, track, next);
  return { element, track, slider, chooser, place, goTo };
}

/** Everything that shows one position, apart from the analysis. @param {Api.Game} game */
function createScene(game) {
  const board = createBoard();
  const [hands, about] = [h("div"), stack()];
  const [caption, facts] = [h("strong", { role: "status" }), h("p", { class: "facts" })];
  const bust = h("p", { class: "gloss", role: "status" });

  /** Draws a position, and returns its move in words. @type {(position: Api.Game, place: Place, better?: Api.Card) => string} */
  function draw(position, { round, moves, step }, better) {
    const move = moves[step - 1];
    const words = move ? moveWords(game, move) : dealWords(game, round, position);
    const [why, pot] = [whyBust(position, move), potWords(position)];
    const discards = moves.slice(0, step).flatMap(({ discard }) => discard ?? []);
    board.draw(position, why ? bustCards(round, moves, move.seat) : [move?.card], discards);
    redraw(bust, why, () => why);
    fill(hands, openHands(position, round, discards, better));
    redraw(caption, [round.round, step], () => words);
    const progress = t(game.rounds > 1 ? "replay-round-move" : "replay-move", {
      round: round.round,
      move: step,
      moves: moves.length,
    });
    fill(facts, h("span", {}, progress), pot && h("span", { class: "pot" }, pot));
    const { result } = round;
    redraw(about, round.round, () => [
      result && panel(roundResult(game, result), resultTable(game, result)),
      fairness(game, round),
    ]);
    return words;
  }
  return { board: board.element, hands, about, captions: [paragraph(caption), facts, bust], draw };
}

/** @param {import("../../lib/navigation.js").Page} page */
export default async function replayView(page) {
  const { id, query, signal, show } = page;
  /** @type {Api.Game | null} */
  const game = await find(`/games/${id}`, signal);
  if (!game) return explainAbsence(page);
  const title = t("replay-title", { game: tableName(game) });
  if (!game.last_result) return show(title, notYet(title, game));
  const record = await endedRounds(game, signal);
  const [positionAt, scene] = [positionsOf(game, signal), createScene(game)];
  const update = () => drawLatest().catch((error) => signal.aborted || toast(error));
  const stepper = createStepper(record, page, update);
  const analysis = createAnalysis(game, record.moves, signal, stepper.goTo, update);
  stepper.track.append(analysis.ticks);
  let isDrawing = false;

  /** Fetches one position at a time, so that a dragged slider skips those that it has passed. */
  async function drawLatest() {
    if (isDrawing) return;
    isDrawing = true;
    try {
      for (let drawn = false; !drawn; ) {
        const { seq } = stepper.place();
        const position = await positionAt(seq);
        drawn = seq === stepper.place().seq;
        if (drawn) draw(position, stepper.place());
      }
    } finally {
      isDrawing = false;
    }
  }

  /** @type {(position: Api.Game, place: Place) => void} */
  function draw(position, place) {
    const { round, moves, step } = place;
    analysis.draw(round.round, moves, step);
    const words = scene.draw(position, place, analysis.better());
    stepper.slider.setAttribute("aria-valuetext", `${step}: ${words}`);
    if (moves[step]) positionAt(moves[step].seq);
  }

  const onward = h("div", { class: "banner", role: "status" });
  announceOnward(onward, game, signal);
  await stepper.goTo(Number(query.get("move")));
  const felt = h(
    "div",
    { class: "felt replay" },
    h("div", { class: "table-head" }, h("h1", {}, title)),
    onward,
    scene.board,
    stepper.element,
    h(
      "div",
      { class: "actions jumps" },
      record.rounds.length > 1 && stepper.chooser,
      analysis.jumps,
    ),
    // Parts whose height varies come after the controls, so that the controls do not move.
    h("div", { class: "caption" }, scene.captions, analysis.remarks),
    scene.hands,
  );
  const back = h("a", { href: `/games/${id}` }, t("replay-leave"));
  const beside = h("div", { class: "beside" }, analysis.element, scene.about, back);
  show(title, h("div", { class: "table-view" }, felt, beside));
}
