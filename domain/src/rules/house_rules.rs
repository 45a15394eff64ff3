//! The house rules that a table can choose one by one.

use crate::{Bounded, Card, CardSet, Rank, Suit, keywords};

/// How many passes a seat has in a round, in a variant that limits them.
pub type PassCount = Bounded<1, 5>;

keywords! {
    /// Whether a row wraps around once every card on one side of its seven has been played. In a
    /// row that wraps, the other side can then be built from its far end towards the seven. For
    /// example, after 7 to K comes the ace, then the two, and so on.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Wrap {
        /// Rows do not wrap.
        #[default]
        None = "none",
        /// Once one side of a row is complete, the other side can be built both from the seven and from its far
        /// end.
        Link = "link",
        /// Once one side of a row is complete, the other side can be built only from its far end.
        Tunnel = "tunnel",
    }
}

keywords! {
    /// Which end of a row the ace is at.
    #[derive(Default)]
    pub enum Ace {
        /// A row reads 2 to K, then A.
        #[default]
        High = "high",
        /// A row reads A, then 2 to K.
        Low = "low",
    }
}

impl Ace {
    /// Where a rank stands in its row, from 0 to 12.
    pub const fn place(self, rank: Rank) -> usize {
        match self {
            Self::High => rank as usize,
            Self::Low => (rank as usize + 1) % 13,
        }
    }

    /// What a rank costs under [`Scoring::Pips`].
    pub const fn pips(self, rank: Rank) -> u32 {
        match (self, rank) {
            (Self::Low, Rank::Ace) => 1,
            _ => rank as u32 + 2,
        }
    }

    /// The cards that lie beyond `card` in its row, going away from the seven. Unless the row wraps around,
    /// they cannot be played until `card` has been.
    pub const fn beyond(self, card: Card) -> CardSet {
        const TABLE: [[CardSet; 52]; 2] = [Ace::High.reach(12), Ace::Low.reach(12)];
        TABLE[self as usize][card.index()]
    }

    /// The cards from the seven up to but not including `card`. Unless the row wraps around, they must be
    /// played before `card` can be.
    pub(crate) const fn before(self, card: Card) -> CardSet {
        const TABLE: [[CardSet; 52]; 2] = [Ace::High.inwards(), Ace::Low.inwards()];
        TABLE[self as usize][card.index()]
    }

    /// The lookup table for [`before`](Self::before), which inverts [`beyond`](Self::beyond).
    const fn inwards(self) -> [CardSet; 52] {
        let (mut table, mut pair) = ([CardSet::EMPTY; 52], 0);
        while pair < 52 * 52 {
            let (card, other) = (pair / 52, Card::from_index(pair % 52).unwrap());
            if self.beyond(other).contains(Card::from_index(card).unwrap()) {
                table[card] = table[card].with(other);
            }
            pair += 1;
        }
        table
    }

    /// The next cards outwards from `card` in its row, which playing `card` makes playable. A seven has two,
    /// and a card at a row's end has none.
    pub const fn unlocked_by(self, card: Card) -> CardSet {
        const TABLE: [[CardSet; 52]; 2] = [Ace::High.reach(1), Ace::Low.reach(1)];
        TABLE[self as usize][card.index()]
    }

    /// Builds a lookup table that gives, for each card, the next `steps` cards outwards from it in
    /// its row. Outwards means away from the seven.
    const fn reach(self, steps: usize) -> [CardSet; 52] {
        let seven = self.place(Rank::Seven);
        let mut table = [CardSet::EMPTY; 52];
        let mut pair = 0;
        while pair < 52 * 13 {
            let card = Card::from_index(pair / 13).unwrap();
            let other = Card::new(Rank::ALL[pair % 13], card.suit());
            let (from, to) = (self.place(card.rank()), self.place(other.rank()));
            let outwards = (from <= seven && to < from) || (from >= seven && to > from);
            if outwards && from.abs_diff(to) <= steps {
                table[card.index()] = table[card.index()].with(other);
            }
            pair += 1;
        }
        table
    }
}

impl CardSet {
    /// The cards by suit, then from low to high.
    pub fn sorted(self, ace: Ace) -> impl Iterator<Item = Card> {
        let low_aces = match ace {
            Ace::High => Self::EMPTY,
            Ace::Low => Self::rank(Rank::Ace),
        };
        Suit::ALL.into_iter().flat_map(move |suit| {
            let row = self & Self::suit(suit);
            (row & low_aces).into_iter().chain(row - low_aces)
        })
    }
}

keywords! {
    /// Who moves first in a round, and which card may open the round.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Opening {
        /// Whoever holds the seven of diamonds must open with it.
        #[default]
        SevenOfDiamonds = "7D",
        /// Whoever holds the seven of clubs must open with it.
        SevenOfClubs = "7C",
        /// Whoever holds the seven of hearts must open with it.
        SevenOfHearts = "7H",
        /// Whoever holds the seven of spades must open with it.
        SevenOfSpades = "7S",
        /// The player on the dealer's left moves first. Any seven may open the round, and a player
        /// with no seven passes.
        LeftOfDealer = "left_of_dealer",
    }
}

impl Opening {
    /// The seven that must open, if the rule names one.
    pub const fn card(self) -> Option<Card> {
        let suit = match self {
            Self::SevenOfClubs => Suit::Clubs,
            Self::SevenOfDiamonds => Suit::Diamonds,
            Self::SevenOfHearts => Suit::Hearts,
            Self::SevenOfSpades => Suit::Spades,
            Self::LeftOfDealer => return None,
        };
        Some(Card::new(Rank::Seven, suit))
    }
}

keywords! {
    /// How a round is scored.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Scoring {
        /// Each loser pays the winner 1 point as the ante, 1 for each pass, and 1 for each card
        /// left.
        #[default]
        Pot = "pot",
        /// Each loser scores -1 for each card left. No chips are won or lost.
        Cards = "cards",
        /// Each loser's score is minus the sum of the ranks of their remaining cards. No chips are won or lost.
        Pips = "pips",
        /// Play goes on until one seat is left. At a table of `n` seats, the seat that finishes in place `p`
        /// scores `n + 1 - 2p`. No chips are won or lost.
        Places = "places",
    }
}
