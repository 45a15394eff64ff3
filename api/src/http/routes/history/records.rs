use actix_web::get;
use actix_web::web::Bytes;
use sevens_domain::keywords;

use crate::http::routes::games::filters::HistoryQuery;
use crate::http::routes::prelude::*;
use crate::service;
use crate::service::games::Games;
use crate::service::history::{Export, History, Record};
use crate::wire::csv::{MoveRow, SeatRow};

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

keywords! {
    enum Rows {
        Seats = "seats",
        Moves = "moves",
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct RowsQuery {
    /// What each row stands for when `format=csv`. The default, `seats`, gives a row for each seat in each
    /// round, and `moves` gives a row for each move.
    #[param(value_type = Option<String>, pattern = "^(seats|moves)$")]
    rows: Option<Rows>,
}

type Shape = (Query<FormatQuery>, Query<RowsQuery>, Format, Download);

/// Export public records
///
/// The Record of every finished public game, one to a line, in the order that they finished. If the
/// export fails part-way, the connection is broken off, so an answer that ends normally is whole.
#[utoipa::path(
    tag = "history",
    params(HistoryQuery, FormatQuery, RowsQuery),
    responses((
        status = 200, description = "The records.",
        content((String = "application/x-ndjson"), (String = "text/plain"), (String = "text/csv")),
    )),
    security((), ("bearer" = [])),
    extensions(("x-streams" = json!("Record"))),
)]
#[get("/v1/records")]
pub async fn export_records(
    history: Data<History>,
    Viewer(viewer): Viewer,
    games: Data<Games>,
    Query(history_filter): Query<HistoryQuery>,
    shape: Shape,
) -> Result<HttpResponse> {
    respond(
        Export::public(history.into_inner(), viewer, history_filter.resolve(&games).await?),
        shape,
    )
    .await
}

/// Export your records
///
/// Like `export_records`, for the finished games that the caller sat in, private ones included.
#[utoipa::path(
    tag = "history",
    params(HistoryQuery, FormatQuery, RowsQuery),
    responses((
        status = 200, description = "The records.",
        content((String = "application/x-ndjson"), (String = "text/plain"), (String = "text/csv")),
    )),
    security(("bearer" = ["read"])),
    extensions(("x-streams" = json!("Record"))),
)]
#[get("/v1/me/records")]
pub async fn export_my_records(
    history: Data<History>,
    caller: Caller,
    games: Data<Games>,
    Query(history_filter): Query<HistoryQuery>,
    shape: Shape,
) -> Result<HttpResponse> {
    respond(Export::own(history.into_inner(), caller, history_filter.resolve(&games).await?), shape)
        .await
}

async fn respond(
    mut export: Export,
    (Query(file), Query(query), format, download): Shape,
) -> Result<HttpResponse> {
    match (file.is_csv(), query.rows) {
        (true, None | Some(Rows::Seats)) => {
            download.csv(async move || next(&mut export, SeatRow::all_of).await).await
        }
        (true, Some(Rows::Moves)) => {
            download.csv(async move || next(&mut export, MoveRow::all_of).await).await
        }
        (false, Some(_)) => Err(Problem::invalid("rows", "expected only with `format=csv`")),
        (false, None) => {
            let line = |record: &Record| vec![wire::to_json(&wire::Record::of(record))];
            let lines =
                async move || Ok(next(&mut export, line).await?.map(|lines| lines.concat().into()));
            download.send(format.content_type("application/x-ndjson"), Bytes::new(), lines).await
        }
    }
}

async fn next<T>(
    export: &mut Export,
    render: fn(&Record) -> Vec<T>,
) -> service::Result<Option<Vec<T>>> {
    let records = export.next().await?;
    Ok((!records.is_empty()).then(|| records.iter().flat_map(render).collect()))
}
