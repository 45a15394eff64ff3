//! Simple styles that people play, for measuring bots against.
//!
//! The network is trained against `tips`, and never against the others. They are there to show how a bot does
//! against people it has not met, so keep them out of `domain/examples/training`.

use std::str::FromStr;

use crate::{Card, CardSet, Move, Rank, SeatView};

/// A fixed way of choosing a move. Each discards the card that cuts off the fewest of its own pips.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Yardstick {
    /// The usual advice. Each legal card scores this much for every card beyond it that the player holds, and -1
    /// for every other card beyond it.
    Tips(u8),
    /// Plays in the suit of which it holds most.
    Longest,
    /// Gets rid of its highest card.
    Highest,
    /// Plays the card furthest from the seven. If that is a six or an eight that frees none of its own cards, it
    /// passes instead while it has over one pass left.
    Outermost,
}

impl Yardstick {
    /// The baseline of `docs/bots.md`.
    pub const TIPS: Self = Self::Tips(4);

    /// A tie goes to the card furthest from the seven, and then to the highest.
    pub fn choose(self, view: &SeatView) -> Move {
        let (hand, ace) = (view.hand(), view.rules().ace);
        let loss = |&card: &Card| -> u32 {
            (ace.beyond(card).with(card) & hand).into_iter().map(|it| ace.pips(it.rank())).sum()
        };
        if let Some(card) = view.discardable().into_iter().min_by_key(loss) {
            return Move::Discard(card);
        }
        let distance = |card: Card| ace.place(card.rank()).abs_diff(ace.place(Rank::Seven));
        let worth = |&card: &Card| {
            let (beyond, place) = (ace.beyond(card), ace.place(card.rank()));
            let merit = match self {
                Self::Tips(weight) => {
                    i32::from(weight) * (beyond & hand).len() as i32 - (beyond - hand).len() as i32
                }
                Self::Longest => (hand & CardSet::suit(card.suit())).len() as i32,
                Self::Highest => place as i32,
                Self::Outermost => 0,
            };
            (merit, distance(card), place, card.suit())
        };
        let passes_left = view.rules().resolve().passing.left_after(view.passes(view.seat()));
        let holds_back = |&card: &Card| {
            let is_block = distance(card) == 1 && (ace.beyond(card) & hand).is_empty();
            self == Self::Outermost && is_block && passes_left > Some(1)
        };
        view.legal().into_iter().max_by_key(worth).filter(|card| !holds_back(card)).into()
    }
}

impl FromStr for Yardstick {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        match name {
            "tips" => Ok(Self::TIPS),
            "longest" => Ok(Self::Longest),
            "highest" => Ok(Self::Highest),
            "outermost" => Ok(Self::Outermost),
            _ => name
                .strip_prefix("tips:")
                .and_then(|weight| weight.parse().ok())
                .map(Self::Tips)
                .ok_or(()),
        }
    }
}
