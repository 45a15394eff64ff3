use actix_web::get;
use actix_web::http::header;
use actix_web::web::Bytes;
use futures_util::{StreamExt, stream};

use super::prelude::*;
use crate::http::rate_limits::OpenWait;
use crate::service::history::{Export, History};

/// Get a game's record
///
/// Everything about a finished game: enough to replay it and verify its deals offline.
#[utoipa::path(
    tag = "history",
    params(GameId),
    responses((status = 200, description = "The record.", body = wire::Record)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound, NotFinished]))),
)]
#[get("/v1/games/{id}/record")]
pub async fn get_record(
    history: Data<History>,
    Viewer(viewer): Viewer,
    Id(id): Id,
    compression: Compression,
) -> Result<HttpResponse> {
    Ok(response::compressed(compression, &wire::Record::of(&history.record(viewer, id).await?)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Period {
    /// Only games that finished at this time or later. A game is stamped just before it commits, so
    /// to go on from an earlier export, start a few seconds before its end and skip the repeats.
    #[param(value_type = Option<String>, format = DateTime)]
    since: Option<Timestamp>,
    /// Only games that finished before this time.
    #[param(value_type = Option<String>, format = DateTime)]
    until: Option<Timestamp>,
}

/// Export public records
///
/// The Record of every finished public game, one to a line, in the order that they finished. If the
/// export fails part-way, the connection is broken off, so an answer that ends normally is whole.
#[utoipa::path(
    tag = "history",
    params(Period),
    responses((
        status = 200, description = "The records.",
        content((String = "application/x-ndjson"), (String = "text/plain")),
    )),
    security((), ("bearer" = [])),
    extensions(("x-streams" = json!("Record"))),
)]
#[get("/v1/records")]
pub async fn export_records(
    history: Data<History>,
    Viewer(viewer): Viewer,
    Query(period): Query<Period>,
    format: Format,
    compression: Compression,
    limits: ClientLimits,
) -> Result<HttpResponse> {
    respond(
        Export::public(history.into_inner(), viewer),
        period,
        format,
        compression,
        limits.open_wait()?,
    )
    .await
}

/// Export your records
///
/// Like `export_records`, for the finished games that the caller sat in, private ones included.
#[utoipa::path(
    tag = "history",
    params(Period),
    responses((
        status = 200, description = "The records.",
        content((String = "application/x-ndjson"), (String = "text/plain")),
    )),
    security(("bearer" = ["read"])),
    extensions(("x-streams" = json!("Record"))),
)]
#[get("/v1/me/records")]
pub async fn export_my_records(
    history: Data<History>,
    caller: Caller,
    Query(period): Query<Period>,
    format: Format,
    compression: Compression,
    limits: ClientLimits,
) -> Result<HttpResponse> {
    respond(
        Export::own(history.into_inner(), caller),
        period,
        format,
        compression,
        limits.open_wait()?,
    )
    .await
}

async fn respond(
    export: Export,
    Period { since, until }: Period,
    format: Format,
    compression: Compression,
    open: OpenWait,
) -> Result<HttpResponse> {
    let mut export = export.between(since.map(|time| time.0), until.map(|time| time.0));
    // The first records are read before the status is sent, so that a database that is down gives a 503.
    let first = next_lines(&mut export).await?;
    let rest = stream::try_unfold((export, open), async |(mut export, open)| {
        let lines = next_lines(&mut export).await.inspect_err(Problem::log_unsent)?;
        Result::Ok(lines.map(|lines| (lines, (export, open))))
    });
    let mut response = HttpResponse::Ok();
    response
        .content_type(format.content_type("application/x-ndjson"))
        .insert_header((header::CACHE_CONTROL, "no-store"));
    Ok(compression.download(&mut response, stream::iter(first.map(Ok)).chain(rest)))
}

async fn next_lines(export: &mut Export) -> Result<Option<Bytes>> {
    let lines: Vec<_> = export
        .next()
        .await?
        .iter()
        .map(|record| wire::to_json(&wire::Record::of(record)))
        .collect();
    Ok((!lines.is_empty()).then(|| lines.concat().into()))
}
