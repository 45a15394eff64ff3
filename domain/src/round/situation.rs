use rand::Rng;
use rand::seq::IteratorRandom;

use crate::{CardSet, Layout, Move, Position, Seat};

/// The turn in progress, as far as the seat on turn can see it.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    position: &'a Position,
    seat: Seat,
}

impl<'a> Situation<'a> {
    /// The caller must ensure that it is `seat`'s turn.
    pub const fn new(position: &'a Position, seat: Seat) -> Self {
        Self { position, seat }
    }

    pub const fn hand(self) -> CardSet {
        self.position.hand(self.seat)
    }

    pub fn legal(self) -> CardSet {
        self.position.legal()
    }

    /// The seat's own discards.
    pub fn discarded(self) -> CardSet {
        self.position.discarded(self.seat)
    }

    /// A random card to play, or else a random discard, or else a pass.
    pub fn random_move(self, rng: &mut impl Rng) -> Move {
        match self.legal().into_iter().choose(rng) {
            Some(card) => Move::Play(card),
            None => self
                .position
                .discardable()
                .into_iter()
                .choose(rng)
                .map_or(Move::Pass, Move::Discard),
        }
    }

    pub const fn layout(self) -> &'a Layout {
        self.position.layout()
    }

    /// How many voluntary passes the seat has left.
    pub fn spare_passes(self) -> u8 {
        self.position.passes_left(self.seat).unwrap_or(0)
    }

    /// The number of cards and of passes left, for each other seat that is still in the round.
    pub fn rivals(self) -> impl Iterator<Item = (usize, u8)> {
        let rivals = self.position.seats_in().filter(move |&seat| seat != self.seat);
        let passes_left = move |seat| self.position.passes_left(seat).unwrap_or(0);
        rivals.map(move |seat| (self.position.hand(seat).len(), passes_left(seat)))
    }

    /// How many of the rivals' cards must be played before this seat can play its whole hand.
    pub fn awaited_cards(self) -> usize {
        let (hand, ace) = (self.hand(), self.layout().ace());
        let needed = hand.into_iter().fold(CardSet::EMPTY, |all, card| all | ace.before(card));
        (needed - hand - self.layout().played()).len()
    }
}
