//! The games of the Sevens family. Each is one entry in [`Variant::definition`], and the rest of the
//! program asks only for the facts in that entry.

use crate::{Ace, CardSet, Rank, Scoring, keywords};

keywords! {
    /// Which game of the family is played.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Variant {
        /// A player who can play a card must do so.
        #[default]
        Standard = "standard",
        /// The sevens are laid out first. A seat has three passes, to use as it likes, and busts on
        /// a fourth. It is scored by places.
        ShichiNarabe = "shichi_narabe",
    }
}

/// What sets a variant apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Definition {
    /// What players call it.
    pub name: &'static str,
    /// Where the ace is, unless a house rule moves it.
    pub usual_ace: Ace,
    /// The ways in which it can be scored. The first is the usual one.
    pub scorings: &'static [Scoring],
    /// The cards that go from the hands to the table before the first move.
    pub laid_at_deal: CardSet,
    /// When a seat may pass.
    pub passing: Passing,
}

impl Variant {
    /// The variant's rules.
    pub const fn definition(self) -> Definition {
        match self {
            Self::Standard => Definition {
                name: "Sevens",
                usual_ace: Ace::High,
                scorings: Scoring::ALL,
                laid_at_deal: CardSet::EMPTY,
                passing: Passing::WhenStuck,
            },
            Self::ShichiNarabe => Definition {
                name: "Shichi Narabe",
                usual_ace: Ace::Low,
                scorings: &[Scoring::Places],
                laid_at_deal: CardSet::rank(Rank::Seven),
                passing: Passing::Limited(3),
            },
        }
    }
}

/// When a seat may pass.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Passing {
    /// Only when it has no card to play, and as often as that happens.
    WhenStuck,
    /// This many times in a round, even when it could play. A seat that is stuck after that *busts*:
    /// it lays its hand on the table and takes the last free place.
    Limited(u8),
}

impl Passing {
    /// How many more times a seat that has passed this often may do so, if there is a limit.
    pub const fn left_after(self, passes: u8) -> Option<u8> {
        match self {
            Self::WhenStuck => None,
            Self::Limited(limit) => Some(limit.saturating_sub(passes)),
        }
    }

    /// Whether this many passes put a seat out of the round.
    pub const fn is_bust(self, passes: u8) -> bool {
        matches!(self, Self::Limited(limit) if passes > limit)
    }
}
