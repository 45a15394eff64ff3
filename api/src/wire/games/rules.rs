//! The house rules, as a request chooses them and as a response shows them.

use serde::{Deserialize, Serialize};
use sevens_domain::{Ace, Opening, PassCount, Scoring, Variant, Wrap};
use utoipa::ToSchema;

use crate::wire::schema::{AceRule, OpeningRule, ScoringRule, VariantRule, Vocabulary, WrapRule};

/// Declares the request and response types for house rules. Takes one line for each rule whose value is a
/// word: the rule's field in the domain's `Rules`, the field's type, and its schema. The schemas give no
/// default, because generated clients would send that default whatever the variant.
macro_rules! house_rules {
    ($($rule:ident: $kind:ident as $schema:ident,)+) => {
        /// House rules. A rule that is left out takes the variant's default, which `GET /v1/server` lists. A
        /// rule that the variant does not have is refused, but every variant accepts null and `wrap: "none"`.
        #[derive(Default, Serialize, Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        pub struct RulesChoice {
            $(
                #[schema(value_type = Option<$schema>)]
                $rule: Option<$kind>,
            )+
            /// In `shichi_narabe`, how many passes a seat has in a round. By default 3.
            #[schema(value_type = Option<u32>, minimum = 1, maximum = 5)]
            passes: Option<PassCount>,
        }

        /// The house rules.
        #[derive(Serialize, ToSchema)]
        pub struct Rules {
            $(
                #[schema(schema_with = $schema::open_ended)]
                $rule: $kind,
            )+
            /// How many passes a seat has in a round. Null unless the variant limits them.
            passes: Option<u8>,
        }

        impl RulesChoice {
            /// These choices applied to the rules `old`. A choice of variant discards `old`, and starts
            /// from that variant's defaults.
            pub fn over(self, old: sevens_domain::Rules) -> sevens_domain::Rules {
                let mut rules = self.variant.map_or(old, sevens_domain::Rules::usual);
                $(rules.$rule = self.$rule.unwrap_or(rules.$rule);)+
                self.passes.map_or(rules, |passes| rules.with_passes(Some(passes)))
            }
        }

        impl From<RulesChoice> for sevens_domain::Rules {
            fn from(choice: RulesChoice) -> Self {
                choice.over(Self::default())
            }
        }

        impl From<sevens_domain::Rules> for Rules {
            fn from(rules: sevens_domain::Rules) -> Self {
                Self { $($rule: rules.$rule,)+ passes: rules.resolve().passing.left_after(0) }
            }
        }
    };
}

house_rules! {
    ace: Ace as AceRule,
    opening: Opening as OpeningRule,
    scoring: Scoring as ScoringRule,
    variant: Variant as VariantRule,
    wrap: Wrap as WrapRule,
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    /// Checks that the response shows every house rule. The compiler cannot check this, because the
    /// domain's `Rules` is `#[non_exhaustive]`.
    #[test]
    fn every_rule_of_the_domain_is_shown() {
        let rules = sevens_domain::Rules::usual(sevens_domain::Variant::ShichiNarabe)
            .with_passes(sevens_domain::PassCount::new(2));
        let (saved, shown) = (json!(rules), json!(super::Rules::from(rules)));
        for (name, value) in saved.as_object().unwrap() {
            assert_eq!(&shown[name], value, "{name}");
        }
    }
}
