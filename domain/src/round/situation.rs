use crate::{CardSet, Layout, Position, Seat};

/// The turn in progress, as far as the seat on turn can see it.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    position: &'a Position,
    seat: Seat,
}

impl<'a> Situation<'a> {
    /// It must be this seat's turn.
    pub const fn new(position: &'a Position, seat: Seat) -> Self {
        Self { position, seat }
    }

    pub const fn hand(self) -> CardSet {
        self.position.hand(self.seat)
    }

    pub fn legal(self) -> CardSet {
        self.position.legal()
    }

    pub const fn layout(self) -> &'a Layout {
        self.position.layout()
    }

    /// How many passes it could choose to make.
    pub fn spare_passes(self) -> u8 {
        self.position.passes_left(self.seat).unwrap_or(0)
    }

    /// How many cards, and how many passes, each other seat that is still in has left.
    pub fn rivals(self) -> impl Iterator<Item = (usize, u8)> {
        let rivals = self.position.seats_in().filter(move |&seat| seat != self.seat);
        let passes_left = move |seat| self.position.passes_left(seat).unwrap_or(0);
        rivals.map(move |seat| (self.position.hand(seat).len(), passes_left(seat)))
    }

    /// Other people's cards that must be played before all of this seat's can be.
    pub fn awaited_cards(self) -> usize {
        let (hand, ace) = (self.hand(), self.layout().ace());
        let needed = hand.into_iter().fold(CardSet::EMPTY, |all, card| all | ace.before(card));
        (needed - hand - self.layout().played()).len()
    }
}
