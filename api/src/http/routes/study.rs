use actix_web::get;

use super::history::RoundNumber;
use super::prelude::*;

/// Get a hint
///
/// What the expert bot expects of each of your legal cards, knowing only what you know. It is given
/// on your turn, at a table with no other person. The same position gives the same answer.
#[utoipa::path(
    tag = "study",
    params(GameId),
    responses((status = 200, description = "Your legal cards, best first.", body = wire::Hint)),
    extensions(("x-terms" = json!(Terms::read(&[
        NotFound, NotSeated, GameNotActive, NotYourTurn, NotPractice,
    ])))),
)]
#[get("/v1/games/{id}/hint")]
pub async fn get_hint(service: Service, caller: Caller, Id(id): Id) -> Result<Reply> {
    Ok(reply::ok(&wire::Hint::from(service.hint(caller, id).await?)))
}

/// Review a round
///
/// Every real choice of an ended round, judged by what its seat knew at the time. The first request
/// takes a fraction of a second, and its answer is kept.
#[utoipa::path(
    tag = "study",
    params(GameId, ("round" = u32, Path, description = "The round's number.", minimum = 1)),
    responses((status = 200, description = "The round's choices.", body = wire::Analysis)),
    extensions(("x-terms" = json!(Terms::read(&[NotFound, NotFinished])))),
)]
#[get("/v1/games/{id}/rounds/{round}/analysis")]
pub async fn get_analysis(
    service: Service,
    caller: Caller,
    Id(id): Id,
    Segment(RoundNumber(round)): Segment<RoundNumber>,
) -> Result<Reply> {
    Ok(reply::ok(&wire::Analysis::of(round, &service.analysis(caller, id, round).await?)))
}
