use actix_web::get;

use super::history::RoundNumber;
use super::prelude::*;
use crate::service::analyses::Analyses;

/// Analyse a round
///
/// Every real choice of an ended round, judged by what its seat knew at the time. The first request
/// takes a fraction of a second, and its answer is kept.
#[utoipa::path(
    tag = "study",
    params(GameId, ("round" = u32, Path, description = "The round's number.", minimum = 1)),
    responses((status = 200, description = "The round's choices.", body = wire::Analysis)),
    security(("bearer" = ["read"])),
    extensions(("x-errors" = json!([NotFound, NotFinished]))),
)]
#[get("/v1/games/{id}/rounds/{round}/analysis")]
pub async fn get_analysis(
    analyses: Data<Analyses>,
    caller: Caller,
    Id(id): Id,
    Segment(RoundNumber(round)): Segment<RoundNumber>,
    compression: Compression,
) -> Result<HttpResponse> {
    Ok(response::compressed(
        compression,
        &wire::Analysis::of(round, &analyses.into_inner().get(caller, id, round).await?),
    ))
}
