use serde::{Deserialize, Serialize};

use crate::Card;

/// What a seat does with its turn. It is stored as its [code](Self::code).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Move {
    /// Lays this card down.
    Play(Card),
    /// Lays no card down, where the variant's [`Passing`](crate::Passing) allows that.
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

impl Move {
    /// The card that this move lays down. `None` for a pass or a discard.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Play(card) => Some(card),
            Self::Pass | Self::Discard(_) => None,
        }
    }

    /// A card's two characters, a dash for a pass, or `x7D` for a discard. No code is a prefix of another.
    pub fn code(self) -> &'static str {
        match self {
            Self::Play(card) => card.code(),
            Self::Pass => "-",
            Self::Discard(card) => {
                str::from_utf8(&DISCARD_CODES[card.index()]).expect("codes are ASCII")
            }
        }
    }

    /// The move whose code begins these bytes, and the bytes after it.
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

/// Plays the card if there is one, and otherwise passes.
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
