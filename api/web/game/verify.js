// Recomputes a deal as docs/rules.md describes, trusting nothing but the hashes.

import { t } from "../lib/messages.js";
import { sha256 } from "../lib/sha256.js";
import { deck } from "./cards.js";

/** @typedef {{claim: string, holds: boolean | null}} Check `holds` is null if it cannot be known. */

/** @type {(game: Api.Game, round: Api.Round) => Check[]} */
export function verifyDeal(game, { round, seed, dealer, hands }) {
  const players = game.seats.length;
  const entropy = game.seats.map((seat) => seat.entropy ?? "").join(",");
  /** @param {string} word */
  const hash = (word) => sha256(`${seed}:${entropy}:${word}`);

  const firstDealer = Number.parseInt(hash("dealer").slice(0, 8), 16) % players;
  const shuffled = deck()
    .map((card) => hash(card) + card)
    .sort()
    .map((keyed) => keyed.slice(-2));
  const dealt = game.seats.map(({ seat }) =>
    shuffled.filter((_, place) => (dealer + 1 + place) % players === seat),
  );
  /** @param {string[][]} cards */
  const spelled = (cards) => cards.map((hand) => [...hand].sort().join()).join("/");

  return [
    {
      claim: t("result-check-seed"),
      holds: sha256(seed ?? "") === game.commitments[round - 1],
    },
    ...(round === 1 ? [{ claim: t("result-check-dealer"), holds: firstDealer === dealer }] : []),
    { claim: t("result-check-hands"), holds: spelled(dealt) === spelled(hands ?? []) },
  ];
}

/** Each stage's seed is the hash of the next one's. @type {(seed: string, stages: number) => string} */
const earlierSeed = (seed, stages) => (stages > 0 ? earlierSeed(sha256(seed), stages - 1) : seed);

/** @type {(claim: string) => Check[]} */
const unchecked = (claim) => [{ claim, holds: null }];

/**
 * Checks the seed against the tournament's commitment. The table's own commitment proves nothing,
 * because the server makes it after seeing the entrants' entropy.
 * @type {(game: Api.Game, round: Api.Round, tournament: Api.Tournament | null) => Check[]}
 */
export function verifyTournamentSeed({ stage, seats }, { round, seed }, tournament) {
  if (!tournament) return unchecked(t("result-check-hidden"));
  const { commitment, revealed } = tournament;
  if (!commitment) return unchecked(t("result-check-none"));
  if (!stage || !revealed || revealed.stage < stage)
    return unchecked(t("result-check-later", { stage: stage ?? 0 }));

  const stageSeed = earlierSeed(revealed.seed, revealed.stage - stage);
  const users = seats.flatMap(({ user }) => user?.id ?? []).join(",");
  return [
    {
      claim: t("result-check-stage"),
      holds: earlierSeed(stageSeed, stage) === commitment,
    },
    {
      claim: t("result-check-table"),
      holds: sha256(`${stageSeed}:${users}:${round}`) === seed,
    },
  ];
}
