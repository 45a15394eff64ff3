use actix_web::web::Bytes;
use actix_web::{HttpRequest, get};
use futures_util::{Stream, stream};
use serde_json::json;
use sevens_domain::Bounded;

use crate::http::rate_limits::OpenWait;
use crate::http::routes::history::After;
use crate::http::routes::prelude::*;
use crate::http::sse;
use crate::service;
use crate::service::apps::AppCaller;
use crate::service::apps::stream::{AppStream, AppStreams};
use crate::service::games::audiences::Form;
use crate::service::games::streams::{EventStream, GameNews, GameStream, Streams};
use crate::service::history::NamedEvent;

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
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound])), ("x-streams" = json!("Event"))),
)]
#[get("/v1/games/{id}/stream")]
pub async fn stream_events(
    streams: Data<Streams>,
    Viewer(viewer): Viewer,
    Id(id): Id,
    Query(After { after }): Query<After>,
    at_table: AtTable,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let open = ClientLimits::of(&request).open_wait()?;
    let after = last_event_id(&request)?.or(after.map(Bounded::get)).unwrap_or(0);
    let Some(stream) = EventStream::open(streams.into_inner(), viewer, id, after).await? else {
        return Ok(HttpResponse::NoContent().finish());
    };
    const MESSAGES: Form = Form {
        name: "messages",
        render: |game, events| {
            let message =
                |it: &NamedEvent| sse::message(Some(it.event.seq), &wire::Event::of(it, game));
            events.items.iter().map(message).collect::<String>().into()
        },
    };
    let messages =
        messages((stream, at_table), open, async |(stream, _)| stream.next(MESSAGES).await);
    Ok(sse::respond((after > 0).then_some(after), messages))
}

fn last_event_id(request: &HttpRequest) -> Result<Option<u32>> {
    let header = request.headers().get(LAST_EVENT_ID).filter(|header| !header.is_empty());
    let seq = header.map(|header| header.to_str().ok()?.trim().parse().ok());
    seq.map(|seq| seq.ok_or_else(|| Problem::invalid(LAST_EVENT_ID, "expected an event's `seq`")))
        .transpose()
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct MyStreamQuery {
    /// If true, the stream also reports each private game that you can no longer see because you left it,
    /// you declined, or it started without you. The report is the event `removed`, with the data
    /// `{"game_id": …}`.
    #[param(value_type = Option<bool>, default = false)]
    removals: Option<Flag>,
}

/// Stream your games
///
/// Server-sent events. Each `data` is a Game as JSON, as the caller sees it: first every unfinished
/// game of theirs, then any whose view changes, in its latest state. There are no ids; if the stream
/// closes, just open it again. This stream and `make_move` are all that a bot needs.
#[utoipa::path(
    tag = "streams",
    params(MyStreamQuery),
    responses((status = 200, description = "The games.", body = String, content_type = "text/event-stream")),
    security(("bearer" = ["read"])),
    extensions(("x-streams" = json!("Game"))),
)]
#[get("/v1/me/stream")]
pub async fn stream_my_games(
    streams: Data<Streams>,
    caller: Caller,
    Query(query): Query<MyStreamQuery>,
    limits: ClientLimits,
) -> Result<HttpResponse> {
    let removals = query.removals.is_some_and(|Flag(wanted)| wanted);
    let open = limits.open_wait()?;
    let stream = GameStream::open(streams.into_inner(), caller).await?;
    let messages = messages(stream, open, async move |stream| {
        let message = |news: &GameNews| match news {
            GameNews::Changed(game) => Some(sse::message(None, &wire::Game::of(game))),
            GameNews::Removed(id) => {
                removals.then(|| sse::named_message("removed", &json!({ "game_id": id })))
            }
        };
        Ok(stream.next().await?.map(|news| news.iter().filter_map(message).collect::<String>()))
    });
    Ok(sse::respond(None, messages))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AppStreamQuery {
    /// If set, the stream also reports the games and tournaments that have ended since this time, which may
    /// be at most 7 days ago. At most 200 games are reported for each user.
    #[param(value_type = Option<String>, format = DateTime)]
    since: Option<Timestamp>,
}

/// Stream the notices of an app's users
///
/// Server-sent events. Each `data` is a Notice as JSON, for a user who has granted the app access. The
/// stream opens with `your_turn` for each turn that awaits one of those users, and `invited` for each open
/// invitation. A turn that ends before the stream can report it is left out. If the stream closes, open it
/// again with `since`. The apps of one owner may have 10 streams open in all.
#[utoipa::path(
    tag = "apps",
    params(AppStreamQuery),
    responses((status = 200, description = "The notices.", body = String, content_type = "text/event-stream")),
    security(("bearer" = ["app"])),
    extensions(("x-streams" = json!("Notice"))),
)]
#[get("/v1/app/stream")]
pub async fn stream_app_notices(
    streams: Data<AppStreams>,
    app: AppCaller,
    Query(AppStreamQuery { since }): Query<AppStreamQuery>,
    limits: ClientLimits,
) -> Result<HttpResponse> {
    let open = limits.open_app_stream(app)?;
    let stream = AppStream::open(streams.into_inner(), app, since.map(|Timestamp(at)| at)).await?;
    let messages = messages(stream, open, async |stream| {
        let batch = stream.next(|notice| sse::message(None, &wire::Notice::from(notice))).await?;
        Ok(batch.map(|messages| messages.concat()))
    });
    Ok(sse::respond(None, messages))
}

/// Streams the messages from `next` until it returns `None` or an error. After an error the client
/// reconnects, and gets an ordinary problem if the error persists.
fn messages<S, T: Into<Bytes>>(
    source: S,
    open: OpenWait,
    next: impl AsyncFn(&mut S) -> service::Result<Option<T>> + Copy,
) -> impl Stream<Item = Bytes> {
    stream::unfold((source, open), move |(mut source, open)| async move {
        let batch = next(&mut source).await.map_err(|error| Problem::from(error).log_unsent());
        Some((batch.ok()??.into(), (source, open)))
    })
}
