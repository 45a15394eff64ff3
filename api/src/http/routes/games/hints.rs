use actix_web::get;

use crate::http::routes::prelude::*;
use crate::service::games::hints::Hints;

/// Get a hint
///
/// What the expert bot expects of each of your legal cards, knowing only what you know. It is given
/// on your turn, at an unrated table with no other person. The same position gives the same answer.
#[utoipa::path(
    tag = "study",
    params(GameId),
    responses((status = 200, description = "Your legal cards, best first.", body = wire::Hint)),
    security(("bearer" = ["read"])),
    extensions(("x-errors" = json!([
        NotFound, NotSeated, GameNotActive, NotYourTurn, NotPractice,
    ]))),
)]
#[get("/v1/games/{id}/hint")]
pub async fn get_hint(hints: Data<Hints>, caller: Caller, Id(id): Id) -> Result<HttpResponse> {
    Ok(response::ok(&wire::Hint::from(hints.get(caller, id).await?)))
}
