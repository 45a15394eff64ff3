use super::Heuristic;
use crate::{Ace, Card, CardSet};

/// The range of the values that the [`Heuristic`] gives to a card.
const WORTH: std::ops::Range<i32> = -384..640;

/// A model of an opponent who mostly, but not always, chooses as the [`Heuristic`] would. The
/// expert bot uses this model to infer an opponent's other cards from the card that they played.
#[derive(Debug, Clone)]
pub struct Habits {
    odds: [f64; (WORTH.end - WORTH.start) as usize],
    slips: f64,
}

impl Habits {
    /// The best-fitting parameters, found by running the `tuning` example with `fit --deals 1000`.
    pub const FITTED: &Self = &Self::new(1.12, 0.2);

    /// The model of opponents who play by [`Heuristic::COUNTING`]. That heuristic is simple, so
    /// these opponents are assumed to make fewer random choices than in [`FITTED`](Self::FITTED).
    pub(super) const OF_COUNTERS: &Self = &Self::new(1.15, 0.05);

    /// `slips` is the share of the opponent's choices that are made at random. In the other
    /// choices, each point of a card's [worth](Heuristic::worth) multiplies the card's odds of
    /// being played by `odds_per_point`.
    pub const fn new(odds_per_point: f64, slips: f64) -> Self {
        // Repeated multiplication gives the same bits on every machine, which `powi` does not.
        let mut odds = [1.0; _];
        let mut index = 1;
        while index < odds.len() {
            odds[index] = odds[index - 1] * odds_per_point;
            index += 1;
        }
        Self { odds, slips }
    }

    /// The chance that the holder of `hand` plays `card`, out of the `legal` ones.
    pub fn chance(&self, hand: CardSet, legal: CardSet, card: Card, ace: Ace) -> f64 {
        self.chance_by(|card| Heuristic::TUNED.worth(hand, card, ace), legal, card)
    }

    /// Like [`chance`](Self::chance), for a player who values cards by `worth`.
    pub(super) fn chance_by(&self, worth: impl Fn(Card) -> i32, legal: CardSet, card: Card) -> f64 {
        let odds = |card| {
            self.odds[(worth(card).clamp(WORTH.start, WORTH.end - 1) - WORTH.start) as usize]
        };
        let (chosen, others) = (odds(card), legal.without(card).into_iter().map(odds).sum::<f64>());
        (1.0 - self.slips) * chosen / (chosen + others) + self.slips / legal.len() as f64
    }
}
