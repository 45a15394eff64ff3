use actix_web::{get, post};
use sevens_domain::game::Action;

use crate::http::routes::prelude::*;
use crate::service::games::{GameRef, Games};
use crate::service::names::InviteCode;

/// Get a game by its invite code
///
/// Until the game starts or is cancelled, this shows it even if it is private. After that, only the game's
/// host and seated players can get it by its code.
#[utoipa::path(
    tag = "games",
    params(("code" = String, Path, description = "The game's `invite_code`, in any letter case.")),
    responses((status = 200, description = "The game.", body = wire::Game)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/invites/{code}")]
pub async fn get_invite(
    games: Data<Games>,
    Viewer(viewer): Viewer,
    Segment(code): Segment<InviteCode>,
    format: Format,
) -> Result<HttpResponse> {
    Ok(response::game(&games.get(viewer, &GameRef::Invite(code)).await?, format))
}

/// Join a game by its invite code
///
/// Like joining by id, but it also admits you to a private game.
#[utoipa::path(
    tag = "games",
    params(("code" = String, Path, description = "The game's `invite_code`, in any letter case.")),
    request_body = wire::Sitting,
    responses((status = 200, description = "The game, with you in it.", body = wire::Game)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([
        NotFound, AlreadySeated, SeatsReserved, InsufficientChips, LimitReached,
    ]))),
)]
#[post("/v1/invites/{code}/join")]
pub async fn join_by_invite(
    games: Data<Games>,
    context: WriteContext,
    Segment(code): Segment<InviteCode>,
    Body(sitting): Body<wire::Sitting>,
) -> Result<IdempotentResponse> {
    let request = context.request(&sitting, stored::game);
    Ok(games.act(request, &GameRef::Invite(code), Action::Join(sitting.into())).await?)
}
