use std::fmt;

use crate::{Ace, Card, CardSet, Layout};

/// Why a move is against the rules. The error's message tells the player what to do instead, and
/// reveals nothing that is hidden from that player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the fields are only there for the message")]
pub enum IllegalMove {
    /// The round has ended.
    #[error("The round is over.")]
    RoundOver,
    /// The seat does not hold the card.
    #[error("{card} is not in your hand. {advice}")]
    NotInHand { card: Card, advice: Advice },
    /// The seat holds the card, but the card's row has not yet been built out to it.
    #[error("{card} cannot be played yet: {}. {advice}", .layout.obstacle_to(*.card))]
    NotPlayable { card: Card, layout: Layout, advice: Advice },
    /// The seat has a card to play, and the rules do not let it pass or discard instead.
    #[error("You cannot {} while you have a card to play. {advice}", if .advice.discards { "pass or discard" } else { "pass" })]
    MustPlay { advice: Advice },
    /// The seat tried to pass, in a variant where a seat with no card to play must discard.
    #[error("Nobody passes in this game. You have no card to play, so you must discard one.")]
    MustDiscard,
    /// The seat tried to discard, in a variant that has no discards.
    #[error("Nobody discards in this game.")]
    NoDiscards,
}

/// What the seat on turn could do instead of an illegal move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Advice {
    pub(super) legal: CardSet,
    pub(super) ace: Ace,
    /// Whether a seat that has no card to play must discard instead of passing.
    pub(super) discards: bool,
}

impl Advice {
    /// The cards that the seat may play, by suit and then from low to high.
    pub fn legal(self) -> Vec<Card> {
        self.legal.sorted(self.ace).collect()
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let legal: Vec<_> = self.legal().into_iter().map(Card::code).collect();
        match &legal[..] {
            [] if self.discards => {
                write!(out, "You have no card to play, so you must discard one.")
            }
            [] => write!(out, "You have no card to play, so you must pass."),
            [only] => write!(out, "You can play {only}."),
            [others @ .., last] => write!(out, "You can play {} or {last}.", others.join(", ")),
        }
    }
}
