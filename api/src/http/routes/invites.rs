use actix_web::{get, post};
use sevens_domain::game::Action;

use super::prelude::*;
use super::seating::Sitting;
use crate::service::InviteCode;

/// Get a game by its invite code
///
/// Shows even a private game, for as long as it waits. After that, only to those seated.
#[utoipa::path(
    tag = "games",
    params(("code" = String, Path, description = "The game's `invite_code`, in any letter case.")),
    responses((status = 200, description = "The game.", body = wire::Game)),
    extensions(("x-terms" = json!(Terms::open(&[NotFound])))),
)]
#[get("/v1/invites/{code}")]
pub async fn get_invite(
    service: Service,
    Viewer(viewer): Viewer,
    Segment(code): Segment<InviteCode>,
    format: Format,
) -> Result<Reply> {
    Ok(reply::game(&service.game(viewer, &Target::Invite(code)).await?, format))
}

/// Join a game by its invite code
///
/// Like joining by id, but it also admits you to a private game.
#[utoipa::path(
    tag = "games",
    params(("code" = String, Path, description = "The game's `invite_code`, in any letter case.")),
    request_body = Sitting,
    responses((status = 200, description = "The game, with you in it.", body = wire::Game)),
    extensions(("x-terms" = json!(Terms::play(&[
        NotFound, AlreadySeated, SeatsReserved, InsufficientChips, LimitReached,
    ])))),
)]
#[post("/v1/invites/{code}/join")]
pub async fn join_by_invite(
    service: Service,
    writer: Writer,
    Segment(code): Segment<InviteCode>,
    Body(sitting): Body<Sitting>,
) -> Result<Answer> {
    let request = writer.request(&sitting, reply::game);
    Ok(service.act(request, &Target::Invite(code), Action::Join(sitting.into())).await?)
}
