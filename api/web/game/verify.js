// Recomputes a deal as docs/rules.md describes, trusting nothing but the hashes.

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
      claim: "The seed matches the commitment published when the table opened",
      holds: sha256(seed ?? "") === game.commitments[round - 1],
    },
    ...(round === 1
      ? [{ claim: "The seed chooses this dealer", holds: firstDealer === dealer }]
      : []),
    { claim: "The seed deals exactly these hands", holds: spelled(dealt) === spelled(hands ?? []) },
  ];
}

/** Each stage's seed is the hash of the next one's. @type {(seed: string, stages: number) => string} */
const earlierSeed = (seed, stages) => (stages > 0 ? earlierSeed(sha256(seed), stages - 1) : seed);

/** @type {(why: string) => Check[]} */
const unchecked = (why) => [
  { claim: `Whether the server chose the seed before anyone entered ${why}`, holds: null },
];

/**
 * Checks the seed against the tournament's commitment. A table's own commitment proves nothing
 * here, because the server makes it after seeing the entrants' entropy.
 * @type {(game: Api.Game, round: Api.Round, tournament: Api.Tournament | null) => Check[]}
 */
export function verifyTournamentSeed({ stage, seats }, { round, seed }, tournament) {
  if (!tournament) return unchecked("cannot be checked, because you cannot see the tournament");
  const { commitment, revealed } = tournament;
  if (!commitment) return unchecked("cannot be checked, because the tournament has no commitment");
  if (!stage || !revealed || revealed.stage < stage)
    return unchecked(`cannot be checked until stage ${stage} has ended`);

  const stageSeed = earlierSeed(revealed.seed, revealed.stage - stage);
  const users = seats.flatMap(({ user }) => user?.id ?? []).join(",");
  return [
    {
      claim: "The stage’s seed matches the commitment published when the tournament opened",
      holds: earlierSeed(stageSeed, stage) === commitment,
    },
    {
      claim: "The stage’s seed gives this table this seed",
      holds: sha256(`${stageSeed}:${users}:${round}`) === seed,
    },
  ];
}
