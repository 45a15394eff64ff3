//! Stand-ins that describe the domain's types to OpenAPI, since the domain does not depend on utoipa.

use sevens_domain::{CardSet, bot, game, tournament};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

/// An enum that may gain values in later versions. In a request, its schema lists the allowed
/// words. In a response, its schema allows any string.
pub trait Vocabulary {
    fn words() -> Vec<String>;

    /// The schema for a response: any string, so that a new word breaks no generated client.
    fn open_ended() -> ObjectBuilder {
        let known = format!("Known values: `{}`.", Self::words().join("`, `"));
        ObjectBuilder::new().schema_type(Type::String).description(Some(known))
    }
}

macro_rules! string_enums {
    ($($name:ident: $values:expr, $description:literal;)+) => {$(
        pub struct $name;

        impl Vocabulary for $name {
            fn words() -> Vec<String> {
                $values.into_iter().map(|value| value.to_string()).collect()
            }
        }

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                ObjectBuilder::new()
                    .schema_type(Type::String)
                    .enum_values(Some(Self::words()))
                    .description(Some($description))
                    .into()
            }
        }

        impl ToSchema for $name {}
    )+};
}

string_enums! {
    Card: CardSet::DECK, "Rank (`23456789TJQKA`) then suit (`CDHS`).";
    GameStatus: game::Status::ALL, "A game waits, then is either cancelled or played and finished.";
    Visibility: game::Visibility::ALL, "A `private` game is seen only by those seated or invited.";
    BotLevel: bot::BotLevel::ALL,
        "`easy` plays at random, `normal` by a small neural network, and `expert` by a search.";
    Autoplay: game::Autoplay::ALL,
        "Which of your turns the server plays: none, your `passes` when no card fits, the turns that \
         are `forced` because you have only one legal move, or `all`. Moves show who made them, so \
         either of the middle two tells opponents that you had no choice. In Pai Qi `passes` does \
         nothing, and `forced` discards only your last card.";
    NoticeType: game::NoticeKind::ALL, "What a webhook can be told of.";
    WebhookFormat: crate::service::notices::webhooks::WebhookFormat::ALL,
        "`standard`: the Notice as JSON. `slack` and `discord`: its sentence and link, as their \
         incoming webhooks take them. `text`: the sentence, with the link in `Click`, as ntfy takes \
         it. `web_push`: the Notice, encrypted to `keys`.";
    Pairing: tournament::Pairing::ALL,
        "`mix` seats people with those whom they have met least. `swiss` mixes the first stage, and \
         then seats by the standings, exchanging people between neighbouring tables to avoid repeats.";
    Advance: tournament::Advance::ALL,
        "With `auto`, each stage after the first begins when the last game before it ends, or by the `schedule`. With \
         `manual`, the organiser begins it.";
    Day: tournament::Day::ALL, "A day of the week.";
    Pool: sevens_domain::stats::Pool::ALL, "`people`, or `bots` for bot accounts.";
    Scope: crate::service::accounts::credentials::Scope::ALL,
        "`read` your games, hands and chips; `play`; with `play`, `stake` chips and top them up; \
         manage `webhooks`.";
    AceRule: sevens_domain::Ace::ALL, "Which end of a row the ace is at.";
    OpeningRule: sevens_domain::Opening::ALL,
        "The seven that must open the round, or `left_of_dealer`: that seat starts, with any seven.";
    ScoringRule: sevens_domain::Scoring::ALL,
        "`pot`: the losers pay the winner. `cards` and `pips`: the losers score minus their cards \
         or their ranks. `places`: play goes on, and place `p` of `n` scores `n + 1 - 2p`. Chips move \
         only under `pot`.";
    WrapRule: sevens_domain::Wrap::ALL,
        "For `shichi_narabe` with the ace low. Once one side of a row is whole, the other can be built inwards from its \
        far end. With `link` it grows from both ends, and with `tunnel` only from the far one.";
    VariantRule: sevens_domain::Variant::ALL,
        "In `shichi_narabe` the sevens are laid first, and a seat has three passes to use as it likes \
         and busts on a fourth. Its `ace` defaults to `low`, and its `scoring` must be `places`. In `pai_qi` nobody \
        passes: a seat that cannot play discards a card face down, and scores minus its discards by `pips` or `cards`.";
}
