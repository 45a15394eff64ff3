use actix_web::post;
use sevens_domain::bot::BotLevel;
use sevens_domain::game::Action;

use crate::http::routes::prelude::*;
use crate::service::games::{GameRef, Games};

/// Join a game
///
/// Takes the next free seat, or accepts an invitation, and puts a hold on `52 × stake × rounds` of the
/// caller's chips. The game starts if no seat is left empty.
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
    /// The level of the bots that take the empty seats. If this is left out, the empty seats are removed,
    /// and at least three players must be seated.
    #[schema(value_type = Option<schema::BotLevel>)]
    fill_with: Option<BotLevel>,
}

/// Start a game early
///
/// Only the host may do this. Seats kept for invited players count as empty, and their invitations lapse. A
/// game with a preset deal must keep all its seats, so bots must fill any that are empty.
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
    /// If true, the request is refused once the game has started, so that a late request cannot hand your
    /// seat to a bot.
    #[schema(default = false)]
    only_if_waiting: Option<bool>,
}

/// Leave a game
///
/// In a waiting game, this frees the caller's seat and releases their held chips, or declines their
/// invitation. If the host leaves a waiting game, whether or not they have a seat, the game is cancelled,
/// unless it is a quick match at which others are waiting. In an active game, a bot plays the seat to the
/// end, and the caller still wins or loses that seat's chips.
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
