pub(super) mod house_rules;
pub(super) mod variant;

use serde::{Deserialize, Serialize};

use crate::{Ace, CardSet, Opening, PassCount, Passing, Scoring, Variant, Wrap};

/// The house rules of a game. The default is standard Sevens.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// Which end of a row the ace is at.
    pub ace: Ace,
    /// Who moves first in a round, and which card may open the round.
    pub opening: Opening,
    /// How a round is scored.
    pub scoring: Scoring,
    /// Which variant of Sevens is played.
    #[serde(default)]
    pub variant: Variant,
    /// How many passes a seat has. `None` means the variant's usual number. See
    /// [`with_passes`](Self::with_passes).
    #[serde(default)]
    pub passes: Option<PassCount>,
    /// Whether a row wraps around: once one side is complete, the other can be built from its far end.
    #[serde(default)]
    pub wrap: Wrap,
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
    /// Whether a row wraps around: once one side is complete, the other can be built from its far end.
    pub wrap: Wrap,
}

impl Rules {
    /// The standard variant with these house rules.
    pub const fn new(ace: Ace, opening: Opening, scoring: Scoring) -> Self {
        Self { ace, opening, scoring, variant: Variant::Standard, passes: None, wrap: Wrap::None }
    }

    /// The rules by which a variant is usually played.
    pub fn usual(variant: Variant) -> Self {
        let definition = variant.definition();
        Self {
            ace: definition.usual_ace,
            opening: definition.usual_opening,
            scoring: definition.scorings[0],
            variant,
            ..Self::default()
        }
    }

    /// Sets the number of passes. The variant's usual number is stored as `None`, so that rules
    /// which state the usual number compare equal to rules which leave it out.
    #[must_use]
    pub fn with_passes(self, passes: Option<PassCount>) -> Self {
        let usual = self.variant.definition().passing.left_after(0).map(u32::from);
        Self { passes: passes.filter(|it| Some(it.get()) != usual), ..self }
    }

    /// Combines these rules with the variant's definition. A house rule that the variant does not allow is
    /// replaced by the variant's default.
    pub fn resolve(self) -> ResolvedRules {
        let definition = self.variant.definition();
        let is_allowed = definition.scorings.contains(&self.scoring);
        ResolvedRules {
            laid_at_deal: definition.laid_at_deal,
            passing: match (definition.passing, self.passes) {
                (Passing::Limited(_), Some(passes)) => Passing::Limited(passes.get() as u8),
                (usual, _) => usual,
            },
            wrap: if definition.may_wrap && self.ace == Ace::Low { self.wrap } else { Wrap::None },
            scoring: if is_allowed { self.scoring } else { definition.scorings[0] },
        }
    }
}
