// The check of a round's deal against its seed.

import { find } from "../client/request.js";
import { verifyDeal, verifyTournamentSeed } from "../game/verify.js";
import { bringIntoSight, fill, h, paragraph, small, stack } from "../lib/dom.js";
import { SENTENCE_GAP } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { button, panel } from "../ui/controls.js";

/** @typedef {import("../game/verify.js").Check} Check */

/** @param {Check[]} checks */
function verdict(checks) {
  if (checks.some(({ holds }) => holds === false))
    return [h("strong", { class: "loss" }, t("fair-wrong")), SENTENCE_GAP, t("fair-wrong-text")];
  if (checks.some(({ holds }) => holds === null))
    return [h("strong", {}, t("fair-unsure")), SENTENCE_GAP, t("fair-unsure-text")];
  return [h("strong", { class: "gain" }, t("fair-right")), SENTENCE_GAP, t("fair-right-text")];
}

/** @param {Check} check */
const line = ({ claim, holds }) =>
  paragraph(holds === false ? `✗ ${t("fair-false", { claim })}` : `${holds ? "✓" : "?"} ${claim}`);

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
    figure(t("fair-seed"), round.seed),
    figure(t("fair-commitment"), commitments[round.round - 1]),
    figure(t("fair-tournament"), tournament?.commitment),
    small(t("fair-entropy", { count: contributors })),
  ];
  return [
    paragraph(verdict(checks)),
    h(
      "details",
      { open: !checks.every(({ holds }) => holds) },
      h("summary", {}, t("fair-details")),
      stack(workings),
    ),
  ];
}

/** @type {(game: Api.Game, round: Api.Round) => HTMLElement} */
export function fairness(game, round) {
  if (game.preset && !game.tournament_id)
    return panel(t("fair-title"), paragraph(t("fair-preset")));
  const findings = h("div", { class: "stack", role: "status" });
  async function verify() {
    fill(findings, await examine(game, round));
    bringIntoSight(findings);
  }
  return panel(
    t("fair-title"),
    paragraph(t("fair-offer")),
    button(t("fair-verify"), verify),
    findings,
  );
}
