// The check of a round's deal against its seed.

import { find } from "../client/request.js";
import { verifyDeal, verifyTournamentSeed } from "../game/verify.js";
import { bringIntoSight, fill, h, paragraph, small, stack } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { button, panel } from "../ui/controls.js";

/** @typedef {import("../game/verify.js").Check} Check */

/** @param {Check[]} checks */
function verdict(checks) {
  if (checks.some(({ holds }) => holds === false))
    return [
      h("strong", { class: "loss" }, "The deal does not match."),
      " It is not the one that the server had promised.",
    ];
  if (checks.some(({ holds }) => holds === null))
    return [
      h("strong", {}, "The deal cannot be fully checked."),
      " What could be checked is right.",
    ];
  return [
    h("strong", { class: "gain" }, "The deal is verified."),
    " The server fixed its shuffle beforehand, and these are the cards that it gives.",
  ];
}

/** @param {Check} check */
const line = ({ claim, holds }) =>
  paragraph(holds === null ? "? " : holds ? "✓ " : "✗ False: ", claim);

/** @type {(label: string, hex?: string | null) => Child} */
const figure = (label, hex) => hex && small(`${label} `, h("code", {}, hex));

/**
 * Refetches the tournament, whose stage may have ended since the last check.
 * @type {(game: Api.Game, round: Api.Round) => Promise<Child>}
 */
async function examine(game, round) {
  const { tournament_id, commitments, seats } = game;
  /** @type {Api.Tournament | null} */
  const tournament = tournament_id ? await find(`/tournaments/${tournament_id}`) : null;
  const checks = verifyDeal(game, round);
  if (tournament_id) checks.push(...verifyTournamentSeed(game, round, tournament));
  const contributors = seats.filter((seat) => seat.entropy).length;
  const workings = [
    checks.map(line),
    figure("Seed", round.seed),
    figure("Commitment", commitments[round.round - 1]),
    figure("The tournament’s commitment", tournament?.commitment),
    small(`${plural(contributors, "player")} added randomness of their own.`),
  ];
  return [
    paragraph(verdict(checks)),
    h(
      "details",
      { open: !checks.every(({ holds }) => holds) },
      h("summary", {}, "What was checked"),
      stack(workings),
    ),
  ];
}

/** @type {(game: Api.Game, round: Api.Round) => HTMLElement} */
export function fairness(game, round) {
  if (game.preset && !game.tournament_id)
    return panel(
      "The deal",
      paragraph("The host chose these cards, so there is no shuffle to verify."),
    );
  const findings = h("div", { class: "stack", role: "status" });
  async function verify() {
    fill(findings, await examine(game, round));
    bringIntoSight(findings);
  }
  return panel(
    "The deal",
    paragraph("Your browser can repeat the shuffle, to see that nobody picked the cards."),
    button("Verify this deal", verify),
    findings,
  );
}
