//! Server-sent events, as the HTML standard defines them.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Bytes;
use futures_util::{Stream, StreamExt, stream};
use serde::Serialize;

/// How long a stream may be idle before a keep-alive comment is sent. The comment keeps proxies
/// from closing the stream, and lets clients detect a dead connection.
const HEARTBEAT: Duration = Duration::from_secs(10);

/// Formats one server-sent event. Compact JSON has no line breaks, so the data always fits on one `data`
/// line.
pub fn message(id: Option<u32>, data: &impl Serialize) -> String {
    let data = serde_json::to_string(data).expect("wire types hold nothing that JSON cannot");
    format!("{}data: {data}\n\n", id_line(id))
}

/// A message with an `event` name, which `EventSource` does not deliver to `onmessage`.
pub fn named_message(name: &str, data: &impl Serialize) -> String {
    format!("event: {name}\n{}", message(None, data))
}

fn id_line(id: Option<u32>) -> String {
    id.map(|id| format!("id: {id}\n")).unwrap_or_default()
}

/// Sends the messages until they end. `resumed_after` is the last id that the client already has.
pub fn respond(
    resumed_after: Option<u32>,
    messages: impl Stream<Item = Bytes> + 'static,
) -> HttpResponse {
    // Open the stream with an SSE comment, because some clients and proxies pass on nothing, not
    // even the headers, until the body has begun.
    //
    // On a resumed stream, the opening also repeats the client's last event id. The blank line that
    // ends the opening would otherwise reset that id, and a second reconnection would start from
    // the first event.
    let opening = format!(": open\n{}\n", id_line(resumed_after));
    let with_heartbeats = stream::unfold(Box::pin(messages), async |mut messages| {
        let next = tokio::time::timeout(HEARTBEAT, messages.next()).await;
        Some((next.unwrap_or_else(|_quiet| Some(": keep-alive\n\n".into()))?, messages))
    });
    let body = stream::iter([opening.into()]).chain(with_heartbeats);
    HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header((header::CACHE_CONTROL, "no-store, no-transform"))
        .insert_header(("X-Accel-Buffering", "no"))
        .streaming(body.map(Ok::<_, Infallible>))
}
