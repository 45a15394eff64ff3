use actix_web::post;
use sevens_domain::bot::BotLevel;
use sevens_domain::game::Action;

use crate::http::routes::prelude::*;
use crate::service::games::{GameRef, Games};

/// Join a game
///
/// Takes the next seat, or accepts an invitation, and holds `52 × stake × rounds` chips. The game
/// starts if this was its last seat.
#[utoipa::path(
    tag = "games",
    params(GameId),
    request_body = wire::Sitting,
    responses((status = 200, description = "The game, with you in it.", body = wire::Game)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([
        NotFound, AlreadySeated, GameNotWaiting, SeatsReserved, InsufficientChips, LimitReached,
    ]))),
)]
#[post("/v1/games/{id}/join")]
pub async fn join_game(
    games: Data<Games>,
    context: WriteContext,
    Id(id): Id,
    Body(sitting): Body<wire::Sitting>,
) -> Result<IdempotentResponse> {
    let request = context.request(&sitting, stored::game);
    Ok(games.act(request, &GameRef::Id(id), Action::Join(sitting.into())).await?)
}

/// How to start a game that is not full.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Start {
    /// Bots for the empty seats. Without this they are dropped, which needs three players.
    #[schema(value_type = Option<schema::BotLevel>)]
    fill_with: Option<BotLevel>,
}

/// Start a game early
///
/// For the host. Seats kept for invited players count as empty, and their invitations lapse. A
/// game with a preset deal cannot drop seats.
#[utoipa::path(
    tag = "games",
    params(GameId),
    request_body = Start,
    responses((status = 200, description = "The game, dealt.", body = wire::Game)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([NotFound, NotHost, GameNotWaiting, NotEnoughPlayers]))),
)]
#[post("/v1/games/{id}/start")]
pub async fn start_game(
    games: Data<Games>,
    context: WriteContext,
    Id(id): Id,
    Body(start): Body<Start>,
) -> Result<IdempotentResponse> {
    let request = context.request(&start, stored::game);
    Ok(games.act(request, &GameRef::Id(id), Action::Start { fill_with: start.fill_with }).await?)
}

/// How to leave.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Leave {
    /// Change nothing if the game has started, so that a late request cannot forfeit it.
    #[schema(default = false)]
    only_if_waiting: Option<bool>,
}

/// Leave a game
///
/// In a waiting game, this frees the seat and its hold, or declines an invitation. If the host leaves, seated
/// or not, the game is cancelled, unless others wait there for a quick match. In an active game, a bot plays
/// the seat to the end, and the leaver still wins or loses its chips.
#[utoipa::path(
    tag = "games",
    params(GameId),
    request_body = Leave,
    responses((status = 204, description = "You have left.")),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([NotFound, NotSeated, GameNotActive, GameNotWaiting]))),
)]
#[post("/v1/games/{id}/leave")]
pub async fn leave_game(
    games: Data<Games>,
    context: WriteContext,
    Id(id): Id,
    Body(leave): Body<Leave>,
) -> Result<IdempotentResponse> {
    let request = context.request(&leave, |_, _| stored::no_content());
    let only_if_waiting = leave.only_if_waiting.unwrap_or(false);
    let action = if only_if_waiting { Action::LeaveIfWaiting } else { Action::Leave };
    Ok(games.act(request, &GameRef::Id(id), action).await?)
}
