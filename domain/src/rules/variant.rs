//! The variants of Sevens. Each variant is one entry in [`Variant::definition`], and the rest of
//! the program uses only the fields of that entry.

use crate::{Ace, CardSet, Opening, Rank, Scoring, keywords};

keywords! {
    /// Which game of the family is played.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Variant {
        /// A player who can play a card must do so.
        #[default]
        Standard = "standard",
        /// The sevens are laid out before the first move. A seat may pass three times, even when it
        /// could play, and busts on a fourth pass. Rounds are scored by places.
        ShichiNarabe = "shichi_narabe",
        /// Nobody passes. A seat that cannot play discards a card face down. Once every hand is empty, each
        /// seat loses points for its discards.
        PaiQi = "pai_qi",
    }
}

/// The rules and defaults that differ between variants.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Definition {
    /// The variant's name, as players know it.
    pub name: &'static str,
    /// Where the ace is, unless a house rule moves it.
    pub usual_ace: Ace,
    /// Who opens, unless a house rule says otherwise.
    pub usual_opening: Opening,
    /// Whether the variant allows the house rule that makes rows wrap around.
    pub may_wrap: bool,
    /// The scorings that the variant allows. The first is the default.
    pub scorings: &'static [Scoring],
    /// The cards that go from the hands to the table before the first move.
    pub laid_at_deal: CardSet,
    /// When a seat may pass. If passes are limited, a house rule may change their number.
    pub passing: Passing,
}

impl Variant {
    /// The variant's rules.
    pub const fn definition(self) -> Definition {
        match self {
            Self::Standard => Definition {
                name: "Sevens",
                usual_ace: Ace::High,
                usual_opening: Opening::SevenOfDiamonds,
                may_wrap: false,
                scorings: Scoring::ALL,
                laid_at_deal: CardSet::EMPTY,
                passing: Passing::WhenStuck,
            },
            Self::ShichiNarabe => Definition {
                name: "Shichi Narabe",
                usual_ace: Ace::Low,
                usual_opening: Opening::SevenOfDiamonds,
                may_wrap: true,
                scorings: &[Scoring::Places],
                laid_at_deal: CardSet::rank(Rank::Seven),
                passing: Passing::Limited(3),
            },
            Self::PaiQi => Definition {
                name: "Pai Qi",
                usual_ace: Ace::Low,
                usual_opening: Opening::SevenOfSpades,
                may_wrap: false,
                scorings: &[Scoring::Pips, Scoring::Cards],
                laid_at_deal: CardSet::EMPTY,
                passing: Passing::Never,
            },
        }
    }
}

/// When a seat may pass.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Passing {
    /// A seat may pass only when it has no card to play. There is no limit on such passes.
    WhenStuck,
    /// A seat may pass this many times in a round, even when it could play. A seat that must pass
    /// once more *busts*: it lays its hand on the table and takes the worst free finishing place.
    Limited(u8),
    /// No seat ever passes. A seat that has no card to play discards instead, and the round goes on
    /// until every hand is empty.
    Never,
}

impl Passing {
    /// Whether a seat that has no card to play discards.
    pub const fn discards(self) -> bool {
        matches!(self, Self::Never)
    }

    /// How many passes a seat has left after passing `passes` times. `None` if there is no limit.
    pub const fn left_after(self, passes: u8) -> Option<u8> {
        match self {
            Self::WhenStuck | Self::Never => None,
            Self::Limited(limit) => Some(limit.saturating_sub(passes)),
        }
    }

    /// Whether a seat that has passed `passes` times is over the limit, and so is out of the round.
    pub const fn is_bust(self, passes: u8) -> bool {
        matches!(self, Self::Limited(limit) if passes > limit)
    }
}
