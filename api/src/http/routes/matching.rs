use actix_web::post;
use sevens_domain::game::{self, Autoplay, NewGame, RoundCount, Settings, Stake, TurnSeconds};
use sevens_domain::{Entropy, PlayerCount};

use super::new_game::{RulesChoice, usual_stake};
use super::prelude::*;
use super::seating::Sitting;

/// The kind of table wanted. A setting that is left out means its default, not "any".
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct QuickMatch {
    /// How many seats the table has.
    #[schema(value_type = Option<u32>, minimum = 3, maximum = 8, default = 4)]
    players: Option<PlayerCount>,
    /// How many rounds to play.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 24, default = 1)]
    rounds: Option<RoundCount>,
    /// How many chips a point is worth. It defaults as for a new game.
    #[schema(value_type = Option<u32>, maximum = 100)]
    stake: Option<Stake>,
    #[schema(value_type = Option<RulesChoice>)]
    rules: Option<Object<RulesChoice>>,
    /// How long a turn may take.
    #[schema(value_type = Option<u32>, minimum = 5, maximum = 1_209_600, default = 259_200)]
    turn_seconds: Option<TurnSeconds>,
    /// Which of your own turns the server plays.
    #[schema(value_type = Option<schema::Autoplay>, default = "off")]
    autoplay: Option<Autoplay>,
    /// Your contribution to the shuffle.
    #[schema(value_type = Option<String>, pattern = "^[A-Za-z0-9]{0,64}$")]
    entropy: Option<Entropy>,
}

/// Find a quick match
///
/// Joins the fullest public table that has these settings and an open seat, or else opens one.
#[utoipa::path(
    tag = "games",
    request_body = QuickMatch,
    responses((status = 200, description = "The game, with you in it.", body = wire::Game)),
    extensions(("x-terms" = json!(Terms::play(&[InsufficientChips, LimitReached])))),
)]
#[post("/v1/games/quick")]
pub async fn quick_match(
    service: Service,
    writer: Writer,
    Body(wish): Body<QuickMatch>,
) -> Result<Answer> {
    let request = writer.request(&wish, reply::game);
    let (usual, rules) = (Settings::default(), wish.rules.unwrap_or_default().0.into());
    let settings = Settings {
        players: wish.players.unwrap_or(usual.players),
        rounds: wish.rounds.unwrap_or(usual.rounds),
        stake: wish.stake.unwrap_or(usual_stake(writer.caller, rules, false)),
        turn_seconds: wish.turn_seconds.unwrap_or(usual.turn_seconds),
        rules,
        ..usual
    };
    let sitting =
        game::Sitting { autoplay: wish.autoplay.unwrap_or_default(), entropy: wish.entropy };
    Ok(service.quick_match(request, NewGame { settings, sitting, ..NewGame::default() }).await?)
}

/// Ask for a rematch
///
/// The first to ask opens a table with the same settings and bots, invites the same people, and
/// sets the finished game's `rematch_id`. Those who ask later join it. Bots replace anyone who left.
#[utoipa::path(
    tag = "games",
    params(GameId),
    request_body = Sitting,
    responses((status = 200, description = "The new game, with you in it.", body = wire::Game)),
    extensions(("x-terms" = json!(Terms::play(&[
        NotFound, NotSeated, NotFinished, GameNotWaiting, SeatsReserved, InsufficientChips,
        LimitReached,
    ])))),
)]
#[post("/v1/games/{id}/rematch")]
pub async fn request_rematch(
    service: Service,
    writer: Writer,
    Id(id): Id,
    Body(sitting): Body<Sitting>,
) -> Result<Answer> {
    let request = writer.request(&sitting, reply::game);
    Ok(service.rematch(request, id, sitting.into()).await?)
}
