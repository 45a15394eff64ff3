//! A round, with extra state that makes a seat's observation quick to compute. An observation is
//! what the seat sees, encoded as an array of numbers.

use numpy::PyArray1;
use pyo3::prelude::*;
use sevens_domain::bot::duel::{BuiltIn, Dice};
use sevens_domain::{CardSet, Deal, Move, PlayerCount, Position, Round, Rules, Seat};

const CARDS: usize = CardSet::DECK.len();
const MOST_SEATS: usize = PlayerCount::MAX.count();
/// An observation has `OWN_SETS` sets of cards for the observing seat, `SETS_OF_A_RIVAL` sets for
/// each other seat, and `COUNTS` numbers for every seat.
const OWN_SETS: usize = 4;
const SETS_OF_A_RIVAL: usize = 2;
const COUNTS: usize = 4;

#[derive(Clone)]
pub struct Table {
    round: Round,
    /// For each seat, the cards that were playable on the turns when that seat passed or discarded.
    passed_on: [CardSet; MOST_SEATS],
}

impl Table {
    pub fn new(rules: Rules, deal: Deal) -> Self {
        Self { round: Round::new(rules, deal), passed_on: Default::default() }
    }

    pub fn replaying(round: &Round) -> Self {
        let mut table = Self::new(round.rules(), *round.deal());
        round.moves().iter().for_each(|&(_, choice)| table.play(choice));
        table
    }

    pub const fn round(&self) -> &Round {
        &self.round
    }

    pub const fn position(&self) -> &Position {
        self.round.position()
    }

    pub const fn players(&self) -> usize {
        self.position().players().count()
    }

    /// # Panics
    ///
    /// If the move is illegal.
    pub fn play(&mut self, choice: Move) {
        if let (Some(seat), None) = (self.position().turn(), choice.card()) {
            self.passed_on[seat.index()] =
                self.passed_on[seat.index()] | self.position().layout().playable();
        }
        self.round.play(choice).expect("the move has been checked");
    }

    /// Lets `bot` play every seat except `own`, until it is the turn of `own` or the round is over.
    pub fn play_by(&mut self, bot: BuiltIn, own: Option<Seat>, dice: &mut Dice) {
        while let Some(seat) = self.position().turn().filter(|&seat| Some(seat) != own) {
            self.play(bot.choose(&self.round.view(seat), dice));
        }
    }

    pub const fn observation_size(players: usize) -> usize {
        (OWN_SETS + SETS_OF_A_RIVAL * (players - 1)) * CARDS + COUNTS * players
    }

    /// Writes what `seat` sees to `out`, in the layout that the Python package's README describes.
    pub fn observe(&self, seat: Seat, out: &mut [i8]) {
        let (view, players) = (self.round.view(seat), self.position().players());
        let (sets, counts) = out.split_at_mut(out.len() - COUNTS * players.count());
        let (mut sets, counts) =
            (sets.as_chunks_mut::<CARDS>().0.iter_mut(), counts.as_chunks_mut::<COUNTS>().0);
        let mut write = |cards: CardSet| write_cards(cards, sets.next().expect("the size fits"));
        let layout = view.layout();
        for cards in [view.hand(), view.discarded(), layout.played(), layout.playable()] {
            write(cards);
        }
        for (other, counts) in seat.clockwise(players).zip(counts) {
            if other != seat {
                write(view.laid_by(other));
                write(self.passed_on[other.index()] - layout.played());
            }
            let passes = view.passes(other).into();
            *counts = [
                view.cards_held(other),
                passes,
                view.discards(other),
                view.place(other).unwrap_or(0).into(),
            ]
            .map(|it| it as i8);
        }
    }

    /// Marks the seat's legal actions in `out`, which must be all zeros.
    pub fn mask(&self, seat: Seat, out: &mut [i8]) {
        self.round.view(seat).legal_moves().for_each(|choice| out[choice.index()] = 1);
    }

    pub fn observation_array<'py>(&self, py: Python<'py>, seat: Seat) -> Bound<'py, PyArray1<i8>> {
        let mut out = [0; Self::observation_size(MOST_SEATS)];
        let out = &mut out[..Self::observation_size(self.players())];
        self.observe(seat, out);
        PyArray1::from_slice(py, out)
    }

    pub fn mask_array<'py>(&self, py: Python<'py>, seat: Seat) -> Bound<'py, PyArray1<i8>> {
        let mut out = [0; Move::COUNT];
        self.mask(seat, &mut out);
        PyArray1::from_slice(py, &out)
    }
}

/// Writes one byte for each card of the deck: 1 if the card is in `cards`, and otherwise 0. A
/// lookup table converts eight cards at a time.
#[inline]
fn write_cards(cards: CardSet, out: &mut [i8; CARDS]) {
    const SPREAD: [[i8; 8]; 256] = {
        let (mut table, mut index) = ([[0; 8]; 256], 0);
        while index < 256 * 8 {
            table[index / 8][index % 8] = ((index / 8) >> (index % 8) & 1) as i8;
            index += 1;
        }
        table
    };
    let ((whole, rest), bytes) = (out.as_chunks_mut::<8>(), cards.bits().to_le_bytes());
    for (chunk, byte) in whole.iter_mut().zip(bytes) {
        *chunk = SPREAD[usize::from(byte)];
    }
    rest.copy_from_slice(&SPREAD[usize::from(bytes[CARDS / 8])][..CARDS % 8]);
}

pub fn codes(cards: CardSet) -> Vec<&'static str> {
    cards.into_iter().map(sevens_domain::Card::code).collect()
}
