//! The house rules, as a request chooses them and as a response shows them.

use serde::{Deserialize, Serialize};
use sevens_domain::{Ace, Opening, Scoring, Variant};
use utoipa::ToSchema;

use crate::wire::schema::{AceRule, OpeningRule, ScoringRule, VariantRule, Vocabulary};

/// Takes one line for each rule: its field in the domain's `Rules`, its type there, and its schema.
/// No default is published, because generated clients would send it whatever the variant.
macro_rules! house_rules {
    ($($rule:ident: $kind:ident as $schema:ident,)+) => {
        /// House rules. Any that are left out are the standard ones: `high`, `7D`, `pot` and `standard`.
        /// With `shichi_narabe`, they are `low` and `places` instead.
        #[derive(Default, Serialize, Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        pub struct RulesChoice {
            $(
                #[schema(value_type = Option<$schema>)]
                $rule: Option<$kind>,
            )+
        }

        /// The house rules.
        #[derive(Serialize, ToSchema)]
        pub struct Rules {
            $(
                #[schema(schema_with = $schema::open_ended)]
                $rule: $kind,
            )+
        }

        impl From<RulesChoice> for sevens_domain::Rules {
            fn from(choice: RulesChoice) -> Self {
                let mut rules = Self::usual(choice.variant.unwrap_or_default());
                $(rules.$rule = choice.$rule.unwrap_or(rules.$rule);)+
                rules
            }
        }

        impl From<sevens_domain::Rules> for Rules {
            fn from(rules: sevens_domain::Rules) -> Self {
                Self { $($rule: rules.$rule,)+ }
            }
        }
    };
}

house_rules! {
    ace: Ace as AceRule,
    opening: Opening as OpeningRule,
    scoring: Scoring as ScoringRule,
    variant: Variant as VariantRule,
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    /// Checks that the response shows every house rule. The compiler cannot check this, because the
    /// domain's `Rules` is `#[non_exhaustive]`.
    #[test]
    fn every_rule_of_the_domain_is_shown() {
        let rules = sevens_domain::Rules::usual(sevens_domain::Variant::ShichiNarabe);
        let (saved, shown) = (json!(rules), json!(super::Rules::from(rules)));
        for (name, value) in saved.as_object().unwrap() {
            assert_eq!(&shown[name], value, "{name}");
        }
    }
}
