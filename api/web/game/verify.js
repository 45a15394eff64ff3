// Recomputes a deal as docs/rules.md describes, trusting nothing but the hashes.

import { sha256 } from "../lib/sha256.js";
import { deck } from "./cards.js";

/** @type {(game: Api.Game, round: Api.Round) => {claim: string, holds: boolean}[]} */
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
