// The replay's analysis: a panel, a remark on the move shown, and ticks on the slider.

import { ensureUser } from "../client/seating.js";
import { cardOf } from "../game/cards.js";
import { moveParts, who } from "../game/words.js";
import { actions, fill, h, redraw, small } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { cardTag } from "../ui/card.js";
import { button, field, panel, select } from "../ui/controls.js";
import { isCostly, placed } from "./choices.js";
import { findCostliest, searchWords } from "./costliest.js";
import { createFigures } from "./figures.js";
import { analysisSource } from "./source.js";
import { betterMove, remarkOn, summary } from "./words.js";

/** @typedef {import("./choices.js").Placed} Placed */

const EVERYONE = "all";

/** Defaults to the viewer's own seat, or to everyone for a spectator. @param {Api.Game} game */
const whoseSelect = (game) =>
  select(
    "seat",
    [
      [EVERYONE, t("review-everyone")],
      ...game.seats.map(({ seat }) => /** @type {[number, string]} */ ([seat, who(game, seat)])),
    ],
    game.you?.seat,
  );

/** @type {(game: Api.Game, choice: Placed, onclick: () => void) => HTMLElement} */
function listItem(game, choice, onclick) {
  const move = moveParts(game, { ...choice.move, seat: choice.seat, by: choice.by }, cardTag);
  return h(
    "li",
    {},
    h(
      "button",
      { type: "button", "data-step": choice.step, onclick },
      small(t("review-move", { move: choice.step }), " "),
      h("span", {}, move, " "),
      h("span", {}, betterMove(choice)),
    ),
  );
}

/**
 * Shows the costly choices in a list and on the slider, with a button to the next.
 * @param {Api.Game} game
 * @param {(step: number) => void} goTo
 */
function createCostlyList(game, goTo) {
  let nextStep = 0;
  const list = h("ol", { class: "costly", "aria-label": t("review-list") });
  const ticks = h("div", { class: "ticks", "aria-hidden": "true" });
  const props = { class: "button on-felt", "data-repeatable": true };
  const next = button(t("review-next"), () => void goTo(nextStep), props);

  /** @param {Placed} choice */
  function showFromList({ step }) {
    goTo(step);
    // The user may have scrolled the board out of view to reach the list.
    if (ticks.getBoundingClientRect().top < innerHeight / 2) scrollTo(0, 0);
  }

  /** @type {(costly: Placed[], steps: number, step: number, worstSeq?: number) => void} */
  function draw(costly, steps, step, worstSeq) {
    const seqs = costly.map(({ seq }) => seq);
    nextStep = (costly.find((choice) => choice.step > step) ?? costly[0])?.step;
    list.hidden = next.disabled = !costly.length;
    redraw(list, seqs, () => costly.map((it) => listItem(game, it, () => showFromList(it))));
    for (const each of list.querySelectorAll("button"))
      each.setAttribute("aria-current", String(each.dataset.step === String(step)));
    redraw(ticks, [seqs, worstSeq], () =>
      costly.map((it) =>
        h("span", { "--x": it.step / steps, class: it.seq === worstSeq && "costliest" }),
      ),
    );
  }
  return { list, ticks, next, draw };
}

/** Offers sign-in, which the server requires for an analysis. @param {() => void} onGuest */
function createSignInOffer(onGuest) {
  const signIn = h("a", { class: "button" }, t("review-sign-in"));
  const element = actions(
    signIn,
    button(t("review-as-guest"), () => ensureUser().then(onGuest)),
  );
  /** @type {(isNeeded: boolean, returnPath: string) => void} */
  function draw(isNeeded, returnPath) {
    element.hidden = !isNeeded;
    signIn.href = `/sign-in?next=${encodeURIComponent(returnPath)}`;
  }
  return { element, draw };
}

/**
 * @param {Api.Game} game
 * @param {Api.Move[]} allMoves The ended rounds' moves.
 * @param {AbortSignal} signal
 * @param {(step: number, round?: number) => void} goTo
 * @param {() => void} onChange Requests a redraw.
 */
export function createAnalysis(game, allMoves, signal, goTo, onChange) {
  const source = analysisSource(game, signal, onChange);
  /** The `seq` of each seat's costliest choice, once it has been sought. @type {Map<number | null, number | undefined>} */
  const costliestSeqs = new Map();
  /** @type {Placed | undefined} */
  let current;
  const whose = whoseSelect(game);
  const chosenSeat = () => (whose.value === EVERYONE ? null : Number(whose.value));
  whose.addEventListener("change", () => {
    fill(search);
    onChange();
  });
  const filter = field(t("review-whose"), whose);
  const status = h("p", { role: "status", tabindex: -1 });
  const [remark, search] = [0, 1].map(() => h("p", { class: "gloss", role: "status" }));
  const costly = createCostlyList(game, goTo);
  const figures = createFigures(game, goTo);
  const costliest = button(t("review-costliest"), seekCostliest, { class: "button on-felt" });
  const entry = createSignInOffer(() => {
    onChange();
    status.focus();
  });
  const parts = [filter, status, entry.element, costly.list, figures.element];
  const element = panel(t("review-title"), parts);

  async function seekCostliest() {
    const seat = chosenSeat();
    /** @param {number} round */
    const analysisOf = (round) => {
      fill(search, t("review-searching", { round }));
      return source.analysisOf(round);
    };
    const worst = await findCostliest(game, seat, allMoves, analysisOf).finally(() => fill(search));
    costliestSeqs.set(seat, worst?.seq);
    if (seat !== chosenSeat()) return;
    if (worst) goTo(worst.step, worst.round);
    else fill(search, searchWords(game, seat).none);
  }

  /** @type {(round: number, moves: Api.Move[], step: number) => void} */
  function draw(round, moves, step) {
    const [finding, seat] = [source.findingFor(round), chosenSeat()];
    const all = finding.analysis ? placed(finding.analysis, moves) : [];
    const chosen = all.filter((choice) => seat === null || choice.seat === seat);
    const words = searchWords(game, seat);
    current = all.find((choice) => choice.step === step);

    redraw(status, [round, finding.state, seat], () => summary(finding, chosen));
    entry.draw(
      finding.state === "signed-out",
      `/games/${game.id}/replay?round=${round}&move=${step}`,
    );
    filter.hidden = !all.length;
    costliest.hidden = costly.next.hidden = finding.state === "signed-out";
    redraw(costliest, words.label, () => words.label);
    costly.draw(chosen.filter(isCostly), moves.length, step, costliestSeqs.get(seat));
    figures.draw(chosen, { step, steps: moves.length, current });
    const distinction = current?.seq === costliestSeqs.get(seat) && words.found;
    redraw(remark, [current?.seq, distinction], () => current && remarkOn(current, distinction));
  }

  /** The best move's card, if the move shown was costly. */
  const better = () => (current && isCostly(current) && cardOf(current.options[0])) || undefined;

  const { next, ticks } = costly;
  return { element, jumps: [costliest, next], remarks: [remark, search], ticks, draw, better };
}
