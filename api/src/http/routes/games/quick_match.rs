use actix_web::post;

use crate::http::routes::prelude::*;
use crate::service::games::Games;

/// Find a quick match
///
/// Joins the fullest public table that has these settings and an open seat, or else opens one. If the host
/// leaves a table that a quick match opened, the next person there becomes its host.
#[utoipa::path(
    tag = "games",
    request_body = wire::QuickMatch,
    responses((status = 200, description = "The game, with you in it.", body = wire::Game)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([InsufficientChips, LimitReached]))),
)]
#[post("/v1/games/quick")]
pub async fn quick_match(
    games: Data<Games>,
    context: WriteContext,
    Body(wish): Body<wire::QuickMatch>,
) -> Result<IdempotentResponse> {
    let request = context.request(&wish, stored::game);
    let reuse_seat = wish.reuse_seat.unwrap_or(false);
    Ok(games.quick_match(request, wish.into_domain(context.caller), reuse_seat).await?)
}
