use actix_web::http::header;
use actix_web::web::Bytes;
use actix_web::{HttpResponse, get};
use futures_util::{StreamExt, stream};

use super::prelude::*;
use crate::http::limits::OpenWait;
use crate::service::RecordFeed;

/// Get a game's record
///
/// Everything about a finished game: enough to replay it and verify its deals offline.
#[utoipa::path(
    tag = "history",
    params(GameId),
    responses((status = 200, description = "The record.", body = wire::Record)),
    extensions(("x-terms" = json!(Terms::open(&[NotFound, NotFinished])))),
)]
#[get("/v1/games/{id}/record")]
pub async fn get_record(service: Service, Viewer(viewer): Viewer, Id(id): Id) -> Result<Reply> {
    Ok(reply::ok(&wire::Record::of(&service.record(viewer, id).await?)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Period {
    /// Only games that finished at this time or later. A game is stamped just before it commits, so
    /// to go on from an earlier export, start a few seconds before its end and skip the repeats.
    #[param(value_type = Option<String>, format = DateTime)]
    since: Option<Instant>,
    /// Only games that finished before this time.
    #[param(value_type = Option<String>, format = DateTime)]
    until: Option<Instant>,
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
    extensions(("x-terms" = json!(Terms::open(&[]).streaming("Record")))),
)]
#[get("/v1/records")]
pub async fn export_records(
    service: Service,
    Viewer(viewer): Viewer,
    Query(period): Query<Period>,
    format: Format,
    origin: Origin,
) -> Result<HttpResponse> {
    export(RecordFeed::public(service.into_inner(), viewer), period, format, origin.open_wait()?)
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
    extensions(("x-terms" = json!(Terms::read(&[]).streaming("Record")))),
)]
#[get("/v1/me/records")]
pub async fn export_my_records(
    service: Service,
    caller: Caller,
    Query(period): Query<Period>,
    format: Format,
    origin: Origin,
) -> Result<HttpResponse> {
    export(RecordFeed::own(service.into_inner(), caller), period, format, origin.open_wait()?).await
}

async fn export(
    feed: RecordFeed,
    Period { since, until }: Period,
    format: Format,
    open: OpenWait,
) -> Result<HttpResponse> {
    let mut feed = feed.between(since.map(|time| time.0), until.map(|time| time.0));
    // Before the status is sent, so that a database that is down gets a proper 503.
    let first = next_lines(&mut feed).await?;
    let rest = stream::try_unfold((feed, open), async |(mut feed, open)| {
        let lines = next_lines(&mut feed).await.inspect_err(Problem::log_unsent)?;
        Result::Ok(lines.map(|lines| (lines, (feed, open))))
    });
    Ok(HttpResponse::Ok()
        .content_type(format.content_type("application/x-ndjson"))
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .streaming(stream::iter(first.map(Ok)).chain(rest)))
}

async fn next_lines(feed: &mut RecordFeed) -> Result<Option<Bytes>> {
    let lines: Vec<_> =
        feed.next().await?.iter().map(|record| reply::json(&wire::Record::of(record))).collect();
    Ok((!lines.is_empty()).then(|| lines.concat().into()))
}
