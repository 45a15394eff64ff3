//! How the `normal` bot values its cards where a stuck seat discards, and pays for its discards.

use crate::{Card, CardSet, Layout};

/// The weights of a variant with discards. They use the same scale as a card's [`Weights`](super::Weights).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DiscardWeights {
    /// The chance, in 64ths, that rivals fill one gap in a row in time for the bot's card behind it.
    pub gap_filled: i32,
    /// Added to a card's worth for each point at stake in the bot's own cards beyond it.
    pub per_point_freed: i32,
    /// Added to a card's worth for each of its own points.
    pub per_point_played: i32,
    /// Added to a discard's worth for each rival's card that it cuts off.
    pub per_card_cut_off: i32,
}

/// What a discard's worth falls by for each point that it gives up.
const PER_POINT_LOST: i32 = 16;
/// What every card costs when discards are only counted. It is the mean of the pips, so that the same weights
/// suit both ways of scoring.
const FLAT_COST: i32 = 7;

/// One seat's cards, as that seat sees them.
#[derive(Clone, Copy)]
pub(super) struct Stakes<'a> {
    weights: DiscardWeights,
    counts_pips: bool,
    layout: &'a Layout,
    /// The cards that can never be played, because of the seat's own discards.
    dead: CardSet,
    /// The cards in the hand that might still be played.
    pub live: CardSet,
}

impl<'a> Stakes<'a> {
    pub fn new(
        weights: DiscardWeights,
        counts_pips: bool,
        layout: &'a Layout,
        hand: CardSet,
        discarded: CardSet,
    ) -> Self {
        let dead =
            discarded.into_iter().fold(discarded, |dead, card| dead | layout.ace().beyond(card));
        Self { weights, counts_pips, layout, dead, live: hand - dead }
    }

    /// What playing a card is worth on top of its arm.
    pub fn of_playing(&self, card: Card) -> i32 {
        let freed = self.points_in(self.layout.ace().beyond(card));
        self.weights.per_point_freed * freed / 64 + self.weights.per_point_played * self.cost(card)
    }

    /// A discard gives up the card itself, and every card of the seat's beyond it. A dead card is lost already.
    pub fn of_discarding(&self, card: Card) -> i32 {
        let lost = self.layout.ace().beyond(card).with(card) - self.dead;
        self.weights.per_card_cut_off * (lost - self.live).len() as i32
            - PER_POINT_LOST * self.points_in(lost) / 64
    }

    /// The points, in 64ths, that the seat can expect to save by playing those of `cards` that it holds.
    fn points_in(&self, cards: CardSet) -> i32 {
        let saved = |card| {
            let gaps = self.layout.ace().before(card) - self.live - self.layout.played();
            gaps.into_iter()
                .fold(64 * self.cost(card), |points, _| points * self.weights.gap_filled / 64)
        };
        (cards & self.live).into_iter().map(saved).sum()
    }

    fn cost(&self, card: Card) -> i32 {
        if self.counts_pips { self.layout.ace().pips(card.rank()) as i32 } else { FLAT_COST }
    }
}
