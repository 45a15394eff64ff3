use std::fmt;
use std::ops::{BitAnd, BitOr, Not, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::Expected;
use crate::{Card, Rank, Suit};

/// A set of cards in one machine word. `&`, `|`, `-` and `!` are the set operations.
///
/// ```
/// use sevens_domain::{Ace, CardSet, Suit};
///
/// let hand: CardSet = "AH 7D 2H".parse()?;
/// let hearts = hand & CardSet::suit(Suit::Hearts);
/// assert_eq!(hearts.to_string(), "2H AH");
/// assert_eq!(hearts.sorted(Ace::Low).next(), Some("AH".parse()?));
/// # Ok::<(), sevens_domain::text::Expected>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct CardSet(u64);

impl CardSet {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// The whole deck.
    pub const DECK: Self = Self((1 << 52) - 1);

    /// The set of just this card.
    pub const fn of(card: Card) -> Self {
        Self(1 << card.index())
    }

    /// The thirteen cards of a suit.
    pub const fn suit(suit: Suit) -> Self {
        Self(0x1fff << (13 * suit as u32))
    }

    /// The four cards of a rank.
    pub const fn rank(rank: Rank) -> Self {
        Self((1 | 1 << 13 | 1 << 26 | 1 << 39) << rank as u32)
    }

    /// One bit for each card, at its [`index`](Card::index).
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// This set with a card added.
    #[must_use]
    pub const fn with(self, card: Card) -> Self {
        Self(self.0 | Self::of(card).0)
    }

    /// This set with a card taken out.
    #[must_use]
    pub const fn without(self, card: Card) -> Self {
        Self(self.0 & !Self::of(card).0)
    }

    /// The set difference. This exists because a `const fn` cannot use the `-` operator on sets.
    pub(crate) const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether the card is in the set.
    pub const fn contains(self, card: Card) -> bool {
        self.0 & Self::of(card).0 != 0
    }

    /// How many cards there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no cards.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set's only card. `None` unless the set has exactly one card.
    pub const fn single(self) -> Option<Card> {
        if self.0.is_power_of_two() {
            Card::from_index(self.0.trailing_zeros() as usize)
        } else {
            None
        }
    }
}

impl TryFrom<u64> for CardSet {
    type Error = Expected;

    fn try_from(bits: u64) -> Result<Self, Expected> {
        if bits <= Self::DECK.0 { Ok(Self(bits)) } else { Err(Expected("at most 52 bits")) }
    }
}

impl BitAnd for CardSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CardSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for CardSet {
    type Output = Self;

    fn not(self) -> Self {
        Self::DECK - self
    }
}

/// The cards of a [`CardSet`], by suit and then from the two to the ace.
#[derive(Debug, Clone)]
pub struct Cards(u64);

impl Iterator for Cards {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = Card::from_index(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(card)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.count_ones() as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Cards {}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    fn into_iter(self) -> Cards {
        Cards(self.0)
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl FromStr for CardSet {
    type Err = Expected;

    /// Reads cards with spaces between them.
    fn from_str(text: &str) -> Result<Self, Expected> {
        text.split_whitespace().map(Card::from_str).collect()
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.into_iter().map(Card::code).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(*self).finish()
    }
}
