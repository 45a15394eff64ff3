use actix_web::get;

use crate::http::routes::prelude::*;
use crate::service::games::hints::Hints;

/// Get a hint
///
/// Returns the expert bot's estimate for each of your legal cards, using only what your seat can see. A
/// hint is given only on your turn, at an unrated table with no other person. The same position gives the
/// same answer.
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
