use std::fmt;

use serde::{Serialize, Serializer};

use crate::text::FromText;

/// A card's suit. Suits sort as clubs, diamonds, hearts, spades.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// The four suits, in order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The suit's name in lower case, such as `hearts`.
    pub const fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }

    fn from_word(word: &str) -> Option<Self> {
        match word {
            "c" | "♣" | "♧" | "club" | "clubs" => Some(Self::Clubs),
            "d" | "♦" | "♢" | "diamond" | "diamonds" => Some(Self::Diamonds),
            "h" | "♥" | "♡" | "❤" | "heart" | "hearts" => Some(Self::Hearts),
            "s" | "♠" | "♤" | "spade" | "spades" => Some(Self::Spades),
            _ => None,
        }
    }
}

/// A card's rank. The rules decide whether the ace is high or low: see [`Ace`](crate::Ace).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

impl Rank {
    /// The thirteen ranks, from the two to the ace.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
    };

    fn from_word(word: &str) -> Option<Self> {
        match word {
            "2" | "two" => Some(Self::Two),
            "3" | "three" => Some(Self::Three),
            "4" | "four" => Some(Self::Four),
            "5" | "five" => Some(Self::Five),
            "6" | "six" => Some(Self::Six),
            "7" | "seven" => Some(Self::Seven),
            "8" | "eight" => Some(Self::Eight),
            "9" | "nine" => Some(Self::Nine),
            "t" | "10" | "ten" => Some(Self::Ten),
            "j" | "jack" => Some(Self::Jack),
            "q" | "queen" => Some(Self::Queen),
            "k" | "king" => Some(Self::King),
            "a" | "ace" => Some(Self::Ace),
            _ => None,
        }
    }
}

/// One of the 52 cards. A card is displayed as two characters, and can be parsed from the many spellings that
/// people type.
///
/// ```
/// use sevens_domain::{Card, Rank, Suit};
///
/// let card = Card::new(Rank::Ten, Suit::Diamonds);
/// assert_eq!(card.to_string(), "TD");
/// for typed in ["td", " 10D ", "D10", "10♦", "１０Ｄ", "ten of diamonds"] {
///     assert_eq!(typed.parse(), Ok(card));
/// }
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card(u8);

const CODES: &str = concat!(
    "2C3C4C5C6C7C8C9CTCJCQCKCAC",
    "2D3D4D5D6D7D8D9DTDJDQDKDAD",
    "2H3H4H5H6H7H8H9HTHJHQHKHAH",
    "2S3S4S5S6S7S8S9STSJSQSKSAS",
);

/// Longer words are not parsed as cards. Parsing tries every split of a word into rank and suit,
/// and this limit bounds that work. No valid spelling is nearly this long.
const LONGEST_SPELLING_BYTES: usize = 32;

impl Card {
    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(suit as u8 * 13 + rank as u8)
    }

    /// The inverse of [`index`](Self::index).
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 52 { Some(Self(index as u8)) } else { None }
    }

    /// The card's number, from 0 for the two of clubs to 51 for the ace of spades. Stored games use
    /// these numbers, so they must not change.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The card's rank.
    pub const fn rank(self) -> Rank {
        Rank::ALL[self.index() % 13]
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() / 13]
    }

    /// The card's two-character code, which is its rank and then its suit, such as `7D`.
    pub fn code(self) -> &'static str {
        &CODES[2 * self.index()..][..2]
    }

    /// The exact inverse of [`code`](Self::code).
    pub(crate) fn from_code(code: &[u8]) -> Option<Self> {
        let &[rank, suit] = code else { return None };
        let rank = b"23456789TJQKA".iter().position(|&letter| letter == rank)?;
        let suit = b"CDHS".iter().position(|&letter| letter == suit)?;
        Some(Self::new(Rank::ALL[rank], Suit::ALL[suit]))
    }
}

impl FromText for Card {
    const EXPECTED: &str = "a card, such as `7D`, `10h`, `Q♠` or `seven of diamonds`";

    fn from_text(text: &str) -> Option<Self> {
        if let Some(card) = Self::from_code(text.as_bytes()) {
            return Some(card);
        }
        // Remove Unicode variation selectors. Phones put one after a suit's symbol, to choose
        // between the symbol's emoji form and its text form.
        let text = crate::text::narrowed(text).to_lowercase().replace(['\u{fe0e}', '\u{fe0f}'], "");
        let words: Vec<_> = text.split_whitespace().collect();
        let read = |rank, suit| Some(Self::new(Rank::from_word(rank)?, Suit::from_word(suit)?));
        let either_way = |(first, second)| read(first, second).or_else(|| read(second, first));
        match words[..] {
            [rank, "of", suit] => read(rank, suit),
            [first, second] => either_way((first, second)),
            [word] if word.len() <= LONGEST_SPELLING_BYTES => {
                word.char_indices().map(|(at, _)| word.split_at(at)).find_map(either_way)
            }
            _ => None,
        }
    }
}

crate::parsed_from_text!(Card);

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.code())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.code())
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.code())
    }
}
