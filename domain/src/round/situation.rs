use super::result;
use crate::{Layout, PlayerCount, Position, Seat};

/// The public facts of a turn in progress. A situation reveals no hand, so a bot can combine it
/// with any guess at the hands.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    position: &'a Position,
    seat: Seat,
}

/// What everyone can see of a seat that is still in the round.
pub(crate) struct Standing {
    pub cards: usize,
    /// How many passes the seat has left, if the rules limit passes. Otherwise, how many cards it
    /// has discarded.
    pub tally: usize,
}

impl<'a> Situation<'a> {
    /// The situation of the seat whose turn it is. `None` once the round is over.
    #[inline]
    pub fn of(position: &'a Position) -> Option<Self> {
        position.turn().map(|seat| Self { position, seat })
    }

    /// The seat on turn.
    pub const fn seat(self) -> Seat {
        self.seat
    }

    /// The rows on the table.
    pub const fn layout(self) -> &'a Layout {
        self.position.layout()
    }

    pub(crate) const fn players(self) -> PlayerCount {
        self.position.players()
    }

    /// How many passes have been made in this round, by all seats together.
    #[inline]
    pub(crate) fn passes(self) -> usize {
        (self.position.pot() - result::ANTE * self.players().get()) as usize
    }

    /// What everyone can see of `seat`. `None` if the seat is out of the round.
    #[inline]
    pub(crate) fn standing(self, seat: Seat) -> Option<Standing> {
        let tally = self
            .position
            .passes_left(seat)
            .map_or_else(|| self.position.discarded(seat).len(), usize::from);
        self.position.is_in(seat).then(|| Standing { cards: self.position.hand(seat).len(), tally })
    }

    /// Whether the seat on turn may pass although it could play.
    pub(crate) fn has_spare_pass(self) -> bool {
        self.position.passes_left(self.seat) > Some(0)
    }
}
