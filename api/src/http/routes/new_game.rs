use actix_web::post;
use sevens_domain::bot::BotLevel;
use sevens_domain::game::{
    self, Autoplay, RoundCount, Settings, Sitting, Stake, TurnSeconds, Visibility,
};
use sevens_domain::{
    Ace, Bounded, Card, Deal, Entropy, InvalidDeal, Opening, PlayerCount, Rules, Scoring, Seat,
};

use super::prelude::*;
use crate::service::{FreeText, Order, Scope, Username};

/// A table to open. Every field is optional.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewGame {
    /// How many seats the table has.
    #[schema(value_type = Option<u32>, minimum = 3, maximum = 8, default = 4)]
    players: Option<PlayerCount>,
    /// How many of them go to bots: at most `players - 1`.
    #[schema(value_type = Option<u32>, maximum = 7, default = 0)]
    bots: Option<Bounded<0, 7>>,
    /// How well the bots play.
    #[schema(value_type = Option<schema::BotLevel>, default = "normal")]
    bot_level: Option<BotLevel>,
    /// How many rounds to play. A multiple of `players` is fairest.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 24, default = 1)]
    rounds: Option<RoundCount>,
    /// How many chips a point is worth. Sitting down holds `52 × stake × rounds`. It defaults to 1,
    /// but defaults to 0 and must be 0 with a `deal` or with a scoring other than `pot`, and defaults
    /// to 0 for a token without the `stake` scope.
    #[schema(value_type = Option<u32>, maximum = 100)]
    stake: Option<Stake>,
    #[schema(value_type = Option<RulesChoice>)]
    rules: Option<Object<RulesChoice>>,
    /// How long a turn may take.
    #[schema(value_type = Option<u32>, minimum = 5, maximum = 1_209_600, default = 259_200)]
    turn_seconds: Option<TurnSeconds>,
    /// Who may see the game.
    #[schema(value_type = Option<schema::Visibility>, default = "public")]
    visibility: Option<Visibility>,
    /// What to call the table, in any script.
    #[schema(value_type = Option<String>, min_length = 1, max_length = 80)]
    name: Option<FreeText<80>>,
    /// Usernames to keep a seat for. They accept by joining and decline by leaving.
    #[schema(value_type = Option<Vec<String>>, max_items = 7)]
    invite: Option<List<Username, 7>>,
    #[schema(value_type = Option<PresetDeal>)]
    deal: Option<Object<PresetDeal>>,
    /// Which of your own turns the server plays.
    #[schema(value_type = Option<schema::Autoplay>, default = "off")]
    autoplay: Option<Autoplay>,
    /// Your contribution to the shuffle.
    #[schema(value_type = Option<String>, pattern = "^[A-Za-z0-9]{0,64}$")]
    entropy: Option<Entropy>,
}

/// House rules. Any that are left out are the standard ones.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RulesChoice {
    #[schema(value_type = Option<schema::AceRule>, default = "high")]
    ace: Option<Ace>,
    #[schema(value_type = Option<schema::OpeningRule>, default = "7D")]
    opening: Option<Opening>,
    #[schema(value_type = Option<schema::ScoringRule>, default = "pot")]
    scoring: Option<Scoring>,
}

/// Cards to play with instead of shuffling, for testing a client or retrying a position. It needs
/// one round and no stake.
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

/// Open a table
///
/// The caller takes seat 0, bots take the next seats, and people the rest as they join. The game
/// starts as soon as its last seat is taken, so `{"bots": 3}` deals at once.
#[utoipa::path(
    tag = "games",
    request_body = NewGame,
    responses((
        status = 201, description = "The new game.", body = wire::Game,
        headers(("Location" = String, description = "The game's path.")),
    )),
    extensions(("x-terms" = json!(Terms::play(&[InsufficientChips, LimitReached])))),
)]
#[post("/v1/games")]
pub async fn create_game(
    service: Service,
    writer: Writer,
    Body(new): Body<NewGame>,
) -> Result<Answer> {
    let request = writer.request(&new, reply::created_game);
    Ok(service.open_game(request, new.into_order(writer.caller)?).await?)
}

impl NewGame {
    fn into_order(self, caller: Caller) -> Result<Order> {
        let usual = Settings::default();
        let rules = self.rules.unwrap_or_default().0.into();
        let deal = self.deal.map(|Object(deal)| deal.check()).transpose()?;
        let settings = Settings {
            name: self.name.map(|name| name.as_str().to_owned()),
            visibility: self.visibility.unwrap_or(usual.visibility),
            players: self.players.unwrap_or(usual.players),
            rounds: self.rounds.unwrap_or(usual.rounds),
            stake: self.stake.unwrap_or(usual_stake(caller, rules, deal.is_some())),
            turn_seconds: self.turn_seconds.unwrap_or(usual.turn_seconds),
            rules,
        };
        let bots = vec![self.bot_level.unwrap_or_default(); self.bots.map_or(0, Bounded::count)];
        let sitting =
            Sitting { autoplay: self.autoplay.unwrap_or_default(), entropy: self.entropy };
        Ok(Order {
            game: game::NewGame { settings, bots, deal, sitting, invite: vec![] },
            invite: self.invite.map_or(vec![], |List(names)| names),
        })
    }
}

/// A token that may not stake chips plays for none, so that it needs no other settings.
pub fn usual_stake(caller: Caller, rules: Rules, preset: bool) -> Stake {
    if caller.may(Scope::Stake) { Stake::usual(rules, preset) } else { Stake::MIN }
}

impl From<RulesChoice> for Rules {
    fn from(RulesChoice { ace, opening, scoring }: RulesChoice) -> Self {
        Self::new(ace.unwrap_or_default(), opening.unwrap_or_default(), scoring.unwrap_or_default())
    }
}

impl PresetDeal {
    fn check(self) -> Result<Deal> {
        let missing =
            |field, expected| Problem::invalid(field, format!("missing, expected {expected}"));
        let dealer = self.dealer.ok_or_else(|| missing("deal.dealer", "a seat's number"))?;
        let List(hands) = self.hands.ok_or_else(|| missing("deal.hands", "each seat's cards"))?;
        let hands: Vec<_> = hands.into_iter().map(|List(cards)| cards).collect();
        Deal::new(dealer, &hands).map_err(|why| match why {
            InvalidDeal::Dealer(_) => Problem::invalid("deal.dealer", why),
            _ => Problem::invalid("deal.hands", why),
        })
    }
}
