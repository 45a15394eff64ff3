use actix_web::{get, post};

use super::RoundNumber;
use crate::http::routes::prelude::*;
use crate::service::history::analyses::Analyses;

/// Analyse a round
///
/// Judges each turn of an ended round that had more than one legal move, using only what the seat knew at the
/// time. The first request takes a fraction of a second, and the analysis is stored for later requests.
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

/// Analyse a round that was played anywhere
///
/// Analyses the round in the request body in the same way as a round played on this server. In the response,
/// `seq` numbers the moves from 1. Nothing is stored.
#[utoipa::path(
    tag = "study",
    request_body = wire::PlayedRound,
    responses((status = 200, description = "The round's choices.", body = wire::Analysis)),
    security(("bearer" = ["read"])),
)]
#[post("/v1/analysis")]
pub async fn analyse_round(
    analyses: Data<Analyses>,
    caller: Caller,
    compression: Compression,
    Body(played): Body<wire::PlayedRound>,
) -> Result<HttpResponse> {
    let (round, moves) = played.into_domain()?;
    let analysis = analyses.of_round(caller, round, moves).await?;
    Ok(response::compressed(compression, &wire::Analysis::of(1, &analysis)))
}
