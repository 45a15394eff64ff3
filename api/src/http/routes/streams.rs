use std::time::Duration;

use actix_web::body::MessageBody;
use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, get};
use actix_web_lab::sse::{self, Sse};
use futures_util::{StreamExt, stream};
use sevens_domain::Bounded;

use super::history::After;
use super::prelude::*;
use crate::http::limits::OpenWait;
use crate::service::{self, EventFeed, GameFeed};

/// Keeps proxies from closing a quiet stream, and lets clients tell one from a dead connection.
const HEARTBEAT: Duration = Duration::from_secs(10);

const LAST_EVENT_ID: &str = "Last-Event-ID";

/// Stream a game's events
///
/// Server-sent events. Each `data` is an Event as JSON, and its `id` is that Event's `seq`. The
/// stream starts after `Last-Event-ID` or `after`, or else from the first event, and closes after
/// the game's last. If it closes before that, reconnect: no event is lost or repeated.
#[utoipa::path(
    tag = "streams",
    params(
        GameId,
        After,
        ("Last-Event-ID" = Option<String>, Header, nullable = false, description = "Like `after`, which it overrides."),
    ),
    responses(
        (status = 200, description = "The events.", body = String, content_type = "text/event-stream"),
        (status = 204, description = "The game is over, and you have had its last event."),
    ),
    extensions(("x-terms" = json!(Terms::open(&[NotFound]).streaming("Event")))),
)]
#[get("/v1/games/{id}/stream")]
pub async fn stream_events(
    service: Service,
    Viewer(viewer): Viewer,
    Id(id): Id,
    Query(After { after }): Query<After>,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let open = Origin::of(&request).open_wait()?;
    let after = last_event_id(&request)?.or(after.map(Bounded::get)).unwrap_or(0);
    let Some(feed) = EventFeed::open(service.into_inner(), viewer, id, after).await? else {
        return Ok(HttpResponse::NoContent().finish());
    };
    Ok(respond(greeting(after), feed, open, async |feed| {
        let Some((game, events)) = feed.next().await? else { return Ok(None) };
        let message =
            |logged| data(&wire::Event::of(logged, &game)).id(logged.event.seq.to_string());
        Ok(Some(events.iter().map(message).collect()))
    }))
}

fn last_event_id(request: &HttpRequest) -> Result<Option<u32>> {
    let header = request.headers().get(LAST_EVENT_ID).filter(|header| !header.is_empty());
    let seq = header.map(|header| header.to_str().ok()?.trim().parse().ok());
    seq.map(|seq| seq.ok_or_else(|| Problem::invalid(LAST_EVENT_ID, "expected an event's `seq`")))
        .transpose()
}

/// Stream your games
///
/// Server-sent events. Each `data` is a Game as JSON, as the caller sees it: first every unfinished
/// game of theirs, then any whose view changes, in its latest state. There are no ids; if the stream
/// closes, just open it again. This stream and `make_move` are all that a bot needs.
#[utoipa::path(
    tag = "streams",
    responses((status = 200, description = "The games.", body = String, content_type = "text/event-stream")),
    extensions(("x-terms" = json!(Terms::read(&[]).streaming("Game")))),
)]
#[get("/v1/me/stream")]
pub async fn stream_my_games(
    service: Service,
    caller: Caller,
    origin: Origin,
) -> Result<HttpResponse> {
    let open = origin.open_wait()?;
    let feed = GameFeed::open(service.into_inner(), caller).await?;
    Ok(respond(greeting(0), feed, open, async |feed| {
        let games = feed.next().await?;
        Ok(games.map(|games| games.iter().map(|game| data(&wire::Game::of(game))).collect()))
    }))
}

fn data(value: &impl Serialize) -> sse::Data {
    sse::Data::new_json(value).expect("wire types hold nothing that JSON cannot")
}

/// Some clients and proxies pass on nothing, not even the headers, until the body has begun.
///
/// A blank line sets a reader's last event id to the last one on this connection, even to none. So
/// a resumed stream repeats the id, or a reader cut off again might start from the first event.
fn greeting(after: u32) -> String {
    match after {
        0 => ": open\n\n".to_owned(),
        _ => format!(": open\nid: {after}\n\n"),
    }
}

/// Sends what `next` gives until it has no more. An error closes the stream too: the client's
/// reconnection then gets it as an ordinary problem, if it still holds.
fn respond<F: 'static>(
    greeting: String,
    feed: F,
    open: OpenWait,
    next: impl AsyncFn(&mut F) -> service::Result<Option<Vec<sse::Data>>> + Copy + 'static,
) -> HttpResponse {
    let batches = stream::unfold((feed, open), move |(mut feed, open)| async move {
        let batch =
            next(&mut feed).await.map_err(|error| Problem::from(error).log_unsent()).ok()??;
        Some((stream::iter(batch), (feed, open)))
    });
    let events = batches.flatten().map(sse::Event::Data);
    let mut events = Box::pin(Sse::from_infallible_stream(events).with_keep_alive(HEARTBEAT));
    let events = stream::poll_fn(move |context| events.as_mut().poll_next(context));
    HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header((header::CACHE_CONTROL, "no-store, no-transform"))
        .insert_header(("X-Accel-Buffering", "no"))
        .streaming(stream::iter([Ok(greeting.into())]).chain(events))
}
