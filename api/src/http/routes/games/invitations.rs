use actix_web::get;

use crate::http::routes::prelude::*;
use crate::service::games::Games;

/// Get your invitation to a game
///
/// Says whether the invitation is still open, or what became of it. This works even for a private game that
/// the caller can no longer see.
#[utoipa::path(
    tag = "games",
    params(GameId),
    responses((status = 200, description = "The invitation.", body = wire::Invitation)),
    security(("bearer" = ["read"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/games/{id}/invitation")]
pub async fn get_invitation(
    games: Data<Games>,
    caller: Caller,
    Id(id): Id,
) -> Result<HttpResponse> {
    Ok(response::ok(&wire::Invitation::from(games.invitation(caller, id).await?)))
}
