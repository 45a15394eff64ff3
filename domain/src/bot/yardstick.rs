//! Simple strategies that people use. The bots are measured against these strategies.
//!
//! `tips:1`, `follower`, `worrier` and `miser` are set aside, to show how well a bot does against
//! opponents that it was not trained on. Do not use them in `domain/examples/training`.

use std::str::FromStr;

use super::habits;
use crate::{Card, CardSet, Move, SeatView};

/// A fixed strategy for choosing a move. When it must discard, every strategy picks the card that
/// loses the fewest pips, counting the card itself and the held cards that could then never be
/// played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Yardstick {
    /// Follows the advice that is usually given to players. It scores each legal card by the cards that lie
    /// beyond it, further from the seven. Each of those cards adds this variant's weight if the player holds
    /// it, and otherwise subtracts 1. The legal card with the highest score is played.
    Tips(u8),
    /// Plays in the suit in which it holds the most cards.
    Longest,
    /// Plays its highest legal card.
    Highest,
    /// Plays the card furthest from the seven. It passes instead if that card is a six or an eight,
    /// it holds no card beyond that card, and it has at least two passes left.
    Outermost,
    /// Plays where the last card was played.
    Follower,
    /// Works towards the card that it is most likely to be left with.
    Worrier,
    /// Holds rivals back for as long as it is sure of its own next turns.
    Miser,
}

impl Yardstick {
    /// The baseline against which `docs/bots.md` measures the bots.
    pub const TIPS: Self = Self::Tips(4);

    /// Chooses a move. Among cards that the strategy rates equally, it plays the card furthest from
    /// the seven, and then the highest card.
    pub fn choose(self, view: &SeatView) -> Move {
        let (hand, ace) = (view.hand(), view.rules().ace);
        let loss = |&card: &Card| -> u32 {
            (ace.beyond(card).with(card) & hand).into_iter().map(|it| ace.pips(it.rank())).sum()
        };
        if let Some(card) = view.discardable().into_iter().min_by_key(loss) {
            return Move::Discard(card);
        }
        let distance = |card| habits::distance(view, card);
        let worth = |&card: &Card| {
            let (beyond, place) = (ace.beyond(card), ace.place(card.rank()));
            let merit = match self {
                Self::Tips(weight) => {
                    i32::from(weight) * (beyond & hand).len() as i32 - (beyond - hand).len() as i32
                }
                Self::Longest => (hand & CardSet::suit(card.suit())).len() as i32,
                Self::Highest => place as i32,
                Self::Outermost => 0,
                Self::Follower => habits::follower(view, card),
                Self::Worrier => habits::worrier(view, card),
                Self::Miser => habits::miser(view, card),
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
            "follower" => Ok(Self::Follower),
            "worrier" => Ok(Self::Worrier),
            "miser" => Ok(Self::Miser),
            _ => name
                .strip_prefix("tips:")
                .and_then(|weight| weight.parse().ok())
                .map(Self::Tips)
                .ok_or(()),
        }
    }
}
