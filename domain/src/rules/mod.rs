pub(super) mod house_rules;
pub(super) mod variant;

use serde::{Deserialize, Serialize};

use crate::{Ace, CardSet, Opening, Passing, Scoring, Variant};

/// The house rules of a game. The default is standard Sevens.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// Which end of a row the ace is at.
    pub ace: Ace,
    /// Who moves first, and with what.
    pub opening: Opening,
    /// How a round is scored.
    pub scoring: Scoring,
    /// Which variant of Sevens is played.
    #[serde(default)]
    pub variant: Variant,
}

/// The rules as the engine and the bots use them: the variant's name is replaced by the specific
/// rules that the variant implies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ResolvedRules {
    /// The cards that go from the hands to the table before the first move.
    pub laid_at_deal: CardSet,
    /// When a seat may pass.
    pub passing: Passing,
    /// How a round is scored, which also decides when the round ends.
    pub scoring: Scoring,
}

impl Rules {
    /// The standard variant with these house rules.
    pub const fn new(ace: Ace, opening: Opening, scoring: Scoring) -> Self {
        Self { ace, opening, scoring, variant: Variant::Standard }
    }

    /// The rules by which a variant is usually played.
    pub fn usual(variant: Variant) -> Self {
        let definition = variant.definition();
        Self {
            ace: definition.usual_ace,
            scoring: definition.scorings[0],
            variant,
            ..Self::default()
        }
    }

    /// Combines these rules with the variant's definition. If the variant does not allow the chosen
    /// scoring, the variant's default scoring is used instead.
    pub fn resolve(self) -> ResolvedRules {
        let definition = self.variant.definition();
        let is_allowed = definition.scorings.contains(&self.scoring);
        ResolvedRules {
            laid_at_deal: definition.laid_at_deal,
            passing: definition.passing,
            scoring: if is_allowed { self.scoring } else { definition.scorings[0] },
        }
    }
}
