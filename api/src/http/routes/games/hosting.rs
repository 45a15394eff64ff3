use actix_web::{delete, post};

use crate::http::routes::prelude::*;
use crate::service::games::Games;
use crate::service::names::Username;

/// Someone to keep a seat for.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewInvitation {
    /// The username of the person to invite, in any letter case.
    #[schema(value_type = String, required)]
    pub username: Option<Username>,
}

/// Invite someone
///
/// Only the host may do this, and only before the game starts. An open seat is kept for the invited user,
/// even if they have declined or been removed before. Inviting someone who is already invited changes
/// nothing.
#[utoipa::path(
    tag = "games",
    params(GameId),
    request_body = NewInvitation,
    responses((status = 200, description = "The game.", body = wire::Game)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([
        NotFound, NotHost, GameNotWaiting, AlreadySeated, SeatsReserved, LimitReached,
    ]))),
)]
#[post("/v1/games/{id}/invitations")]
pub async fn invite_player(
    games: Data<Games>,
    context: WriteContext,
    Id(id): Id,
    Body(new): Body<NewInvitation>,
) -> Result<IdempotentResponse> {
    let request = context.request(&new, stored::game);
    Ok(games.invite(request, id, required(new.username, "username")?).await?)
}

/// Remove a player
///
/// Only the host may do this, and only before the game starts. It withdraws the player's invitation, or
/// frees their seat and releases their held chips. The player cannot join again unless they are invited.
#[utoipa::path(
    tag = "games",
    params(GameId, AnyUsername),
    responses((status = 200, description = "The game.", body = wire::Game)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([NotFound, NotHost, GameNotWaiting, LimitReached]))),
)]
#[delete("/v1/games/{id}/players/{username}")]
pub async fn remove_player(
    games: Data<Games>,
    context: WriteContext,
    Id(id): Id,
    Segment(name): Segment<Username>,
    _: Body<Nothing>,
) -> Result<IdempotentResponse> {
    Ok(games.remove(context.request_without_key(stored::game), id, &name).await?)
}
