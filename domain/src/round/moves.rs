use serde::{Deserialize, Serialize};

use crate::{Card, CardSet};

/// What a seat does with its turn. It is stored as its [code](Self::code).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Move {
    /// Lays this card down.
    Play(Card),
    /// Ends the turn without playing a card. The variant's [`Passing`](crate::Passing) says when a seat may
    /// pass.
    Pass,
    /// Puts this card away face down, in a variant where nobody passes.
    Discard(Card),
}

/// The code of each card's discard: an `x`, and then the card's own code.
const DISCARD_CODES: [[u8; 3]; 52] = {
    let (mut codes, mut index) = ([[b'x'; 3]; 52], 0);
    while index < 52 {
        (codes[index][1], codes[index][2]) = (b"23456789TJQKA"[index % 13], b"CDHS"[index / 13]);
        index += 1;
    }
    codes
};

/// The [index](Move::index) of a pass.
const PASS: usize = 52;

impl Move {
    /// How many different moves there are.
    pub const COUNT: usize = 2 * PASS + 1;

    /// The card's [index](Card::index) for a play, 52 for a pass, and 53 plus the card's index for a discard.
    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Play(card) => card.index(),
            Self::Pass => PASS,
            Self::Discard(card) => PASS + 1 + card.index(),
        }
    }

    /// The inverse of [`index`](Self::index).
    #[inline]
    pub fn from_index(index: usize) -> Option<Self> {
        match index {
            ..PASS => Card::from_index(index).map(Self::Play),
            PASS => Some(Self::Pass),
            _ => Card::from_index(index - PASS - 1).map(Self::Discard),
        }
    }

    /// The card that this move lays down. `None` for a pass or a discard.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Play(card) => Some(card),
            Self::Pass | Self::Discard(_) => None,
        }
    }

    /// The move as text: the card's two characters for a play (`7D`), a dash for a pass, or `x` and
    /// the card for a discard (`x7D`). No code is a prefix of another.
    pub fn code(self) -> &'static str {
        match self {
            Self::Play(card) => card.code(),
            Self::Pass => "-",
            Self::Discard(card) => {
                str::from_utf8(&DISCARD_CODES[card.index()]).expect("codes are ASCII")
            }
        }
    }

    /// Parses the move's code at the start of `codes`. Returns the move and the remaining bytes.
    pub(crate) fn split_code(codes: &[u8]) -> Option<(Self, &[u8])> {
        match codes {
            [b'-', rest @ ..] => Some((Self::Pass, rest)),
            [b'x', rest @ ..] => {
                Some((Self::Discard(Card::from_code(rest.get(..2)?)?), &rest[2..]))
            }
            _ => Some((Self::Play(Card::from_code(codes.get(..2)?)?), &codes[2..])),
        }
    }
}

/// Converts `Some(card)` to a play of that card, and `None` to a pass.
impl From<Option<Card>> for Move {
    fn from(card: Option<Card>) -> Self {
        card.map_or(Self::Pass, Self::Play)
    }
}

impl From<Move> for &str {
    fn from(choice: Move) -> Self {
        choice.code()
    }
}

impl TryFrom<String> for Move {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        match Self::split_code(code.as_bytes()) {
            Some((choice, [])) => Ok(choice),
            _ => Err("expected a move's code"),
        }
    }
}

/// A set of moves, in the order of their [`index`](Move::index).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Moves(u128);

impl Moves {
    #[inline]
    pub(crate) const fn new(plays: CardSet, pass: bool, discards: CardSet) -> Self {
        Self(
            plays.bits() as u128 | (pass as u128) << PASS | (discards.bits() as u128) << (PASS + 1),
        )
    }

    /// Whether the set has this move.
    #[inline]
    pub const fn contains(self, choice: Move) -> bool {
        self.0 >> choice.index() & 1 == 1
    }

    /// How many of these moves come before `choice`.
    #[inline]
    pub const fn count_before(self, choice: Move) -> usize {
        (self.0 & ((1 << choice.index()) - 1)).count_ones() as usize
    }

    /// The move, if there is exactly one.
    #[inline]
    pub fn single(mut self) -> Option<Move> {
        if self.0.is_power_of_two() { self.next() } else { None }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let choice = Move::from_index(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(choice)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.count_ones() as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Moves {}
