//! Moves as one viewer sees them. A discard is the only move that is not the same for everyone.

use std::fmt;

use crate::{Card, Move, Seat};

/// A move that someone made, as one viewer sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SeenMove {
    /// This card was laid down.
    Play(Card),
    /// The seat passed.
    Pass,
    /// A card was discarded face down. Until the round ends, the card is `None` for every viewer
    /// except the seat that discarded it.
    Discard(Option<Card>),
}

impl SeenMove {
    /// A move as one viewer sees it. If the move is a discard, its card is kept only if `shows_discard` is set.
    pub(crate) fn of(choice: Move, shows_discard: bool) -> Self {
        match choice {
            Move::Play(card) => Self::Play(card),
            Move::Pass => Self::Pass,
            Move::Discard(card) => Self::Discard(shows_discard.then_some(card)),
        }
    }

    /// The card that the move laid down face up.
    pub const fn card(self) -> Option<Card> {
        if let Self::Play(card) = self { Some(card) } else { None }
    }

    /// The card that the move discarded, if the viewer may see it.
    pub const fn discard(self) -> Option<Card> {
        if let Self::Discard(card) = self { card } else { None }
    }

    /// Whether the move was a discard.
    pub const fn is_face_down(self) -> bool {
        matches!(self, Self::Discard(_))
    }
}

/// Converts a move to what the seat that made it sees, so a discard keeps its card.
impl From<Move> for SeenMove {
    fn from(choice: Move) -> Self {
        Self::of(choice, true)
    }
}

/// A round's moves, as one viewer sees them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct SeenMoves<'round> {
    pub(super) moves: &'round [(Seat, Move)],
    pub(super) viewer: Option<Seat>,
    pub(super) is_over: bool,
}

impl<'round> SeenMoves<'round> {
    /// The moves, oldest first, each with the seat that made it.
    pub fn iter(
        self,
    ) -> impl ExactSizeIterator<Item = (Seat, SeenMove)> + DoubleEndedIterator + use<'round> {
        let seen = move |&(seat, choice): &(Seat, Move)| {
            (seat, SeenMove::of(choice, self.is_over || self.viewer == Some(seat)))
        };
        self.moves.iter().map(seen)
    }
}

impl fmt::Debug for SeenMoves<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.iter()).finish()
    }
}
