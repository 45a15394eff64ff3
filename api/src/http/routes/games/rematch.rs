use actix_web::post;

use crate::http::routes::prelude::*;
use crate::service::games::Games;

/// Ask for a rematch
///
/// The first player to ask opens a table with the same settings and bots, which invites the same people and
/// sets the finished game's `rematch_id`. Players who ask later join that table. Bots replace anyone who
/// left. A player whom another player has blocked cannot open the table.
#[utoipa::path(
    tag = "games",
    params(GameId),
    request_body = wire::Rematch,
    responses((status = 200, description = "The new game, with you in it.", body = wire::Game)),
    security(("bearer" = ["play"])),
    extensions(("x-errors" = json!([
        NotFound, NotSeated, NotFinished, GameNotWaiting, SeatsReserved, InsufficientChips,
        LimitReached,
    ]))),
)]
#[post("/v1/games/{id}/rematch")]
pub async fn request_rematch(
    games: Data<Games>,
    context: WriteContext,
    Id(id): Id,
    Body(wish): Body<wire::Rematch>,
) -> Result<IdempotentResponse> {
    let request = context.request(&wish, stored::game);
    let reopen = wish.reopen.unwrap_or(false);
    Ok(games.rematch(request, id, wish.into(), reopen).await?)
}
