//! The requests that open a table or take a seat.

use serde::{Deserialize, Serialize};
use sevens_domain::bot::BotLevel;
use sevens_domain::game::{
    self, Autoplay, Fill, FillSeconds, RoundCount, Settings, Stake, Target, TurnSeconds, Visibility,
};
use sevens_domain::{Bounded, Card, Deal, Entropy, InvalidDeal, PlayerCount, Seat};
use utoipa::ToSchema;

use super::rules::RulesChoice;
use crate::service::accounts::credentials::{Caller, Scope};
use crate::service::names::{TableName, Username};
use crate::service::{Error, Result};
use crate::wire::fields::{List, Object};
use crate::wire::schema;

/// Declares a request struct that has the settings shared by every way of opening a table. The
/// request's own fields are inserted at two points, `after_players` and `after_settings`, to keep
/// the field order on which the idempotency hash depends. serde's `flatten` is not used, because it
/// does not work with `deny_unknown_fields`.
macro_rules! table_request {
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            after_players { $($after_players:tt)* }
            after_settings { $($after_settings:tt)* }
        }
    ) => {
        $(#[$meta])*
        #[derive(Serialize, Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            /// How many seats the table has.
            #[schema(value_type = Option<u32>, minimum = 3, maximum = 8, default = 4)]
            players: Option<PlayerCount>,
            $($after_players)*
            /// How many rounds to play. A multiple of `players` is fairest. It defaults to 1. With a
            /// `target` it is the most to play, and defaults to 24.
            #[schema(value_type = Option<u32>, minimum = 1, maximum = 24)]
            rounds: Option<RoundCount>,
            /// End the game after the round in which a seat's total score reaches `target`, or, under `cards`
            /// and `pips` scoring, falls to minus `target`.
            #[schema(value_type = Option<u32>, minimum = 1, maximum = 1000)]
            target: Option<Target>,
            /// How many chips a point is worth. Taking a seat sets aside `52 × stake × rounds` chips. The
            /// default is 1, or 0 for a token without the `stake` scope. With a `deal`, or a scoring other
            /// than `pot`, the stake must be 0 and defaults to 0.
            #[schema(value_type = Option<u32>, maximum = 100)]
            stake: Option<Stake>,
            #[schema(value_type = Option<RulesChoice>)]
            rules: Option<Object<RulesChoice>>,
            /// How long a turn may take.
            #[schema(value_type = Option<u32>, minimum = 5, maximum = 1_209_600, default = 259_200)]
            turn_seconds: Option<TurnSeconds>,
            /// Once the table has been open this long, bots take its empty seats and it starts. Seats that
            /// are kept for invited players count as empty.
            #[schema(value_type = Option<u32>, minimum = 5, maximum = 604_800)]
            fill_after_seconds: Option<FillSeconds>,
            $($after_settings)*
            /// Which of your own turns the server plays.
            #[schema(value_type = Option<schema::Autoplay>, default = "off")]
            autoplay: Option<Autoplay>,
            /// Your contribution to the shuffle.
            #[schema(value_type = Option<String>, pattern = "^[A-Za-z0-9]{0,64}$")]
            entropy: Option<Entropy>,
        }

        impl $name {
            /// Builds a public table from the fields that all requests to open a table share. A field that
            /// was left out gets its default.
            fn shared_settings(
                &mut self,
                caller: Caller,
                deal: Option<Deal>,
                with: BotLevel,
            ) -> game::NewGame {
                let (usual, rules) = (Settings::default(), self.rules.take().unwrap_or_default());
                let rules = rules.0.into();
                // If the caller lacks the `stake` scope, the stake defaults to 0. The usual default would put
                // chips at risk, so a request that named no stake would be refused.
                let usual_stake = match caller.may(Scope::Stake) {
                    true => Stake::usual(rules, deal.is_some()),
                    false => Stake::MIN,
                };
                let plays_to_target = self.target.is_some() && deal.is_none();
                let usual_rounds = if plays_to_target { RoundCount::MAX } else { usual.rounds };
                let turn_seconds = self.turn_seconds.unwrap_or(usual.turn_seconds);
                let settings = Settings {
                    name: usual.name,
                    visibility: usual.visibility,
                    players: self.players.unwrap_or(usual.players),
                    rounds: self.rounds.unwrap_or(usual_rounds),
                    target: self.target,
                    stake: self.stake.unwrap_or(usual_stake),
                    turn_seconds,
                    rules,
                    fill: self.fill_after_seconds.map(|after_seconds| Fill { after_seconds, with }),
                    time_off: Settings::usual_time_off(turn_seconds),
                    unrated: usual.unrated,
                };
                let sitting = Sitting { autoplay: self.autoplay, entropy: self.entropy.take() };
                game::NewGame { settings, deal, sitting: sitting.into(), ..Default::default() }
            }
        }
    };
}

table_request! {
    /// The kind of table wanted. A setting that is left out means its default, not "any".
    pub struct QuickMatch {
        after_players {}
        after_settings {
            /// If you are already waiting at a table that matches this request, return that table and take no
            /// other seat.
            #[schema(default = false)]
            pub reuse_seat: Option<bool>,
        }
    }
}

impl QuickMatch {
    pub fn into_domain(mut self, caller: Caller) -> game::NewGame {
        let new = self.shared_settings(caller, None, BotLevel::default());
        game::NewGame { is_quick_match: true, ..new }
    }
}

table_request! {
    /// A table to open. Every field is optional.
    pub struct NewGame {
        after_players {
            /// How many of the table's seats go to bots: at most `players - 1`.
            #[schema(value_type = Option<u32>, maximum = 7, default = 0)]
            bots: Option<Bounded<0, 7>>,
            /// How well the bots play, including any that take seats after `fill_after_seconds`.
            #[schema(value_type = Option<schema::BotLevel>, default = "normal")]
            bot_level: Option<BotLevel>,
        }
        after_settings {
            /// Who may see the game. By default it is `private`, and so unrated, if invitees and bots take
            /// every other seat, and otherwise `public`.
            #[schema(value_type = Option<schema::Visibility>)]
            pub visibility: Option<Visibility>,
            /// What to call the table, in any script. A blank name counts as no name. A quick match never
            /// seats anyone at a named table.
            #[schema(value_type = Option<String>, max_length = 80)]
            name: Option<TableName>,
            /// Usernames to keep a seat for. They accept by joining and decline by leaving.
            #[schema(value_type = Option<Vec<String>>, max_items = 8)]
            invite: Option<List<Username, 8>>,
            #[schema(value_type = Option<PresetDeal>)]
            deal: Option<Object<PresetDeal>>,
            /// Whether a player's turn clock stops while they are on time off. By default it does if
            /// `turn_seconds` is a day or more.
            time_off: Option<bool>,
            /// With false you take no seat, hold no chips and see no hand, but still run the table.
            #[schema(default = true)]
            host_plays: Option<bool>,
            /// With false, the game is kept out of the ratings.
            #[schema(default = true)]
            rated: Option<bool>,
        }
    }
}

impl NewGame {
    /// Returns the table to open and the usernames to invite. The caller must set the table's
    /// visibility, because the default visibility depends on the invitees.
    pub fn into_domain(mut self, caller: Caller) -> Result<(game::NewGame, Vec<Username>)> {
        let deal = self
            .deal
            .take()
            .map(|Object(it)| read_deal(it.dealer, it.hands, ["deal.dealer", "deal.hands"]))
            .transpose()?;
        let level = self.bot_level.unwrap_or_default();
        let mut new = self.shared_settings(caller, deal, level);
        new.settings.name = self.name.and_then(|name| Some(name.0?.as_str().to_owned()));

        new.settings.time_off = self.time_off.unwrap_or(new.settings.time_off);
        new.settings.unrated = self.rated == Some(false);
        new.host_has_no_seat = self.host_plays == Some(false);
        new.bots = vec![level; self.bots.map_or(0, Bounded::count)];
        Ok((new, self.invite.map_or(vec![], |List(names)| names)))
    }
}

/// Hands to play with instead of a shuffled deal, for testing a client or retrying a position. The game must
/// have one round and no stake.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PresetDeal {
    /// The seat that deals. The first `52 mod players` seats from its left get one card more.
    #[schema(value_type = u32, required, maximum = 7)]
    dealer: Option<Seat>,
    /// Each seat's cards: all 52, once each.
    #[schema(value_type = Vec<Vec<String>>, required, min_items = 3, max_items = 8)]
    hands: Option<List<List<Card, 52>, 8>>,
}

/// Builds a deal from a request's fields. The last argument gives the names that the request uses
/// for `dealer` and `hands`, for error messages.
pub(in crate::wire) fn read_deal(
    dealer: Option<Seat>,
    hands: Option<List<List<Card, 52>, 8>>,
    [dealer_field, hands_field]: [&'static str; 2],
) -> Result<Deal> {
    let missing = |field, expected| Error::invalid(field, format!("missing, expected {expected}"));
    let dealer = dealer.ok_or_else(|| missing(dealer_field, "a seat's number"))?;
    let List(hands) = hands.ok_or_else(|| missing(hands_field, "each seat's cards"))?;
    let hands: Vec<_> = hands.into_iter().map(|List(cards)| cards).collect();
    Deal::new(dealer, &hands).map_err(|why| match why {
        InvalidDeal::Dealer(_) => Error::invalid(dealer_field, why),
        _ => Error::invalid(hands_field, why),
    })
}

/// What you choose as you sit down.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Sitting {
    /// Which of your turns the server plays.
    #[schema(value_type = Option<schema::Autoplay>, default = "off")]
    autoplay: Option<Autoplay>,
    /// Your contribution to the shuffle. If you choose it after you have seen the game's `commitments`, the
    /// server cannot choose the deal.
    #[schema(value_type = Option<String>, pattern = "^[A-Za-z0-9]{0,64}$")]
    entropy: Option<Entropy>,
}

impl From<Sitting> for game::Sitting {
    fn from(Sitting { autoplay, entropy }: Sitting) -> Self {
        Self { autoplay: autoplay.unwrap_or_default(), entropy }
    }
}

/// A request for a rematch: the fields of a Sitting, and what to do if the last rematch has no place for you.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Rematch {
    /// Which of your turns the server plays.
    #[schema(value_type = Option<schema::Autoplay>, default = "off")]
    autoplay: Option<Autoplay>,
    /// Your contribution to the shuffle.
    #[schema(value_type = Option<String>, pattern = "^[A-Za-z0-9]{0,64}$")]
    entropy: Option<Entropy>,
    /// Open another table if the last rematch has been played, or has gone on without you.
    #[schema(default = false)]
    pub reopen: Option<bool>,
}

impl From<Rematch> for game::Sitting {
    fn from(Rematch { autoplay, entropy, .. }: Rematch) -> Self {
        Sitting { autoplay, entropy }.into()
    }
}
