// Steps through a finished game with every hand face up, beside its analysis and a check of its deals.

import { createAnalysis } from "../analysis/analysis.js";
import { get, Refusal } from "../client/request.js";
import { positionsOf } from "../game/positions.js";
import { verifyDeal } from "../game/verify.js";
import { gameTitle, moveWords, who, wins } from "../game/words.js";
import { fill, h, redraw } from "../lib/dom.js";
import { number, plural } from "../lib/format.js";
import { createBoard } from "../table/board.js";
import { resultTable } from "../table/result.js";
import { avatar, levelTag } from "../table/seats.js";
import { cardTag } from "../ui/card.js";
import { button, field, panel, select } from "../ui/controls.js";
import { playerLink } from "../ui/player-link.js";
import { toast } from "../ui/shell.js";

/** @type {(game: Api.Game, round: Api.Round, better?: Api.Card) => HTMLElement} */
function openHands(game, round, better) {
  /** @param {Api.Card} card */
  const tag = (card) => (card === better ? h("mark", {}, cardTag(card)) : cardTag(card));
  const laid = Object.values(game.layout).flat();
  const hands = game.seats.map((each) =>
    h(
      "li",
      { "aria-current": game.turn?.seat === each.seat && "true" },
      h(
        "p",
        {},
        avatar(game, each),
        h("bdi", {}, playerLink(each.user, who(game, each.seat))),
        levelTag(each),
        h("small", {}, plural(each.passes, "pass", "passes")),
      ),
      h(
        "span",
        { class: "card-tags" },
        round.hands?.[each.seat].filter((card) => !laid.includes(card)).map(tag),
      ),
    ),
  );
  return h("ol", { class: "open-hands", "aria-label": "Hands" }, hands);
}

/** @type {(game: Api.Game, round: Api.Round) => HTMLElement} */
function fairness(game, round) {
  if (game.preset)
    return panel(
      "The deal",
      h("p", {}, "The host chose these cards, so there is no shuffle to verify."),
    );
  const findings = h("div", { class: "stack", role: "status" });
  function verify() {
    const checks = verifyDeal(game, round);
    const isSound = checks.every(({ holds }) => holds);
    fill(
      findings,
      h(
        "strong",
        { class: isSound ? "gain" : "loss" },
        isSound ? "The deal is verified." : "The deal does not match.",
      ),
      checks.map(({ claim, holds }) => h("p", {}, holds ? "✓ " : "✗ False: ", claim)),
      h("small", {}, "Seed ", h("code", {}, round.seed)),
      h("small", {}, "Commitment ", h("code", {}, game.commitments[round.round - 1])),
      h(
        "small",
        {},
        `${plural(game.seats.filter((seat) => seat.entropy).length, "player")} added randomness of their own.`,
      ),
    );
  }
  return panel(
    "The deal",
    h("p", {}, "Your browser can repeat the shuffle from the server’s seed."),
    button("Verify this deal", verify),
    findings,
  );
}

/** @type {(title: string, game: Api.Game) => HTMLElement} */
const notYet = (title, game) =>
  h(
    "div",
    { class: "page narrow" },
    h("h1", {}, title),
    h(
      "p",
      {},
      game.status === "cancelled"
        ? "This game was cancelled, so there is nothing to replay."
        : "This game has not ended. Its replay will be here when it has.",
    ),
    h("a", { class: "button", href: `/games/${game.id}` }, "Back to the table"),
  );

/** @param {import("../lib/navigation.js").Page} page */
export default async function replayView({ id, query, signal, show }) {
  /** @type {[Api.Record | null, Api.Game]} */
  const [record, game] = await Promise.all([
    get(`/games/${id}/record`, signal).catch((error) => {
      if (error instanceof Refusal && error.code === "not_finished") return null;
      throw error;
    }),
    get(`/games/${id}`, signal),
  ]);
  const title = `Replay: ${gameTitle(game)}`;
  if (!record) return show(title, notYet(title, game));
  const { rounds, moves: allMoves } = record;
  const positionAt = positionsOf(game, signal);

  const board = createBoard();
  const [hands, about] = [h("div"), h("div", { class: "stack" })];
  const [caption, facts] = [h("strong", { role: "status" }), h("p", { class: "facts" })];
  const slider = h("input", { type: "range", min: 0, "aria-label": "Move" });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const chooser = select(
    "round",
    rounds.map(({ round }) => [round, `Round ${round}`]),
    Number(query.get("round")),
  );
  chooser.addEventListener("change", () => goTo(0));
  const analysis = createAnalysis(game, signal, goTo, () => goTo(step));
  let step = 0;
  let isDrawing = false;
  let addressTimer = 0;

  function chosen() {
    const round = rounds[chooser.selectedIndex];
    const moves = allMoves.filter((move) => move.round === round.round);
    return { round, moves, seq: step ? moves[step - 1].seq : moves[0].seq - 1 };
  }

  /** @param {number} wanted */
  async function goTo(wanted) {
    step = 0;
    const { round, moves } = chosen();
    step = Math.max(0, Math.min(Math.trunc(wanted) || 0, moves.length));
    slider.max = String(moves.length);
    slider.value = String(step);
    // Safari refuses a page that changes its address as often as a dragged slider would.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(
      () => signal.aborted || history.replaceState(null, "", `?round=${round.round}&move=${step}`),
      200,
    );
    await drawChosen().catch((error) => signal.aborted || toast(error));
  }

  /** Fetches one position at a time, so that a dragged slider skips those that it has passed. */
  async function drawChosen() {
    if (isDrawing) return;
    isDrawing = true;
    try {
      for (let drawn = false; !drawn; ) {
        const { moves, seq } = chosen();
        // The event after a round's last move is its end, which has the totals.
        const [position, ended] = await Promise.all(
          [seq, moves[moves.length - 1].seq + 1].map(positionAt),
        );
        drawn = seq === chosen().seq;
        if (drawn) draw(position, ended);
      }
    } finally {
      isDrawing = false;
    }
  }

  /** @type {(position: Api.Game, ended: Api.Game) => void} */
  function draw(position, ended) {
    const { round, moves } = chosen();
    const words = step ? moveWords(game, moves[step - 1]) : `${who(game, round.dealer)} dealt`;
    board.draw(position, [moves[step - 1]?.card]);
    analysis.draw(round.round, moves, step);
    fill(hands, openHands(position, round, analysis.better()));
    redraw(caption, [round.round, step], () => words);
    fill(
      facts,
      h("span", {}, `Move ${step} of ${moves.length}`),
      game.stake > 0 && h("span", { class: "pot" }, `Pot ${number(position.pot)}`),
    );
    slider.setAttribute("aria-valuetext", `${step}: ${words}`);
    redraw(about, round.round, () => [
      round.result &&
        panel(
          wins(game, [round.result.winner], `round ${round.round}`),
          resultTable(ended, round.result),
        ),
      fairness(game, round),
    ]);
    // The next step is the likeliest to be wanted.
    if (moves[step]) positionAt(moves[step].seq);
  }

  addEventListener(
    "keydown",
    ({ key, target, altKey }) => {
      if (target === slider || target instanceof HTMLSelectElement || altKey) return;
      if (key === "ArrowLeft") goTo(step - 1);
      if (key === "ArrowRight") goTo(step + 1);
    },
    { signal },
  );

  await goTo(Number(query.get("move")));
  show(
    title,
    h(
      "div",
      { class: "table-view" },
      h(
        "div",
        { class: "felt" },
        h("div", { class: "table-head" }, h("h1", {}, title), facts),
        board.element,
        h("p", { class: "caption" }, caption),
        h(
          "div",
          { class: "stepper" },
          button("Back", () => goTo(step - 1), { class: "button on-felt" }),
          h("div", { class: "track" }, slider, analysis.ticks),
          button("Next", () => goTo(step + 1), { class: "button gold" }),
        ),
        analysis.remark,
        hands,
      ),
      h(
        "div",
        { class: "beside" },
        game.rounds > 1 && field("Round", chooser),
        analysis.element,
        about,
        h("a", { href: `/games/${id}` }, "Back to the table"),
      ),
    ),
  );
}
