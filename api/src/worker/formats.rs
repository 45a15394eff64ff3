//! Formats a notice for each kind of receiver.

use chrono::{TimeDelta, Utc};
use reqwest::Url;
use serde::Serialize;
use serde_json::json;
use sevens_domain::game::NoticeKind;

use crate::service::notices::outbox::Receiver;
use crate::service::notices::push::PushKeys;
use crate::service::notices::vapid::Vapid;
use crate::service::notices::webhooks::WebhookFormat;
use crate::service::notices::{Notice, unlinked};
use crate::wire;

/// Discord's flag for a message whose links get no preview.
const SUPPRESS_EMBEDS: u32 = 1 << 2;
/// How long a push service keeps a notice for a device that is off. A notice about a turn is kept only until
/// the turn's deadline, if that is sooner.
const PUSH_LIFETIME: TimeDelta = TimeDelta::days(28);
const SHORTEST_PUSH_LIFETIME: TimeDelta = TimeDelta::minutes(1);

pub struct Post {
    pub url: Url,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

impl Post {
    /// Builds the request that delivers a notice. Returns `None` if a push could not be encrypted or signed.
    pub fn new(notice: &Notice, receiver: &Receiver, url: Url, vapid: &Vapid) -> Option<Self> {
        Some(match receiver.format {
            WebhookFormat::Standard => Self::json(url, &wire::Notice::from(notice)),
            WebhookFormat::Slack => slack(notice, url),
            WebhookFormat::Discord => discord(notice, url),
            WebhookFormat::Text => text(notice, url),
            WebhookFormat::WebPush => {
                web_push(notice, url, &PushKeys::from_bytes(receiver.push_keys.as_ref()?)?, vapid)?
            }
        })
    }

    fn json(url: Url, body: &impl Serialize) -> Self {
        let body = serde_json::to_vec(body).expect("a notice is plain data");
        Self { url, headers: vec![("content-type", "application/json".into())], body }
    }
}

/// Builds a Slack message. `mrkdwn: false` turns Slack's markup off, but `<…>` still makes a link
/// or a mention, so names are escaped.
fn slack(notice: &Notice, url: Url) -> Post {
    let sentence = notice.sentence(|name| html_escape::encode_text(&unlinked(name)).into());
    let text = format!("{sentence}\n{}", notice.url);
    let body =
        json!({ "text": text, "mrkdwn": false, "unfurl_links": false, "unfurl_media": false });
    Post::json(url, &body)
}

fn discord(notice: &Notice, mut url: Url) -> Post {
    // Without `wait=true`, Discord answers 204 even for a message that it fails to save.
    if !url.query_pairs().any(|(name, _)| name == "wait") {
        url.query_pairs_mut().append_pair("wait", "true");
    }
    let escape = |name: &str| {
        let escaped = |c: char| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c]);
        unlinked(name).chars().flat_map(escaped).collect()
    };
    // `escape` escapes all punctuation, even a full stop, because a name can begin the line and
    // Discord would read a leading `1. ` as the start of a list.
    let content = format!("{}\n{}", notice.sentence(escape), notice.url);
    let body = json!({ "content": content, "allowed_mentions": { "parse": [] }, "flags": SUPPRESS_EMBEDS });
    let mut post = Post::json(url, &body);
    // Discord requires a `User-Agent` of this form, and may block a client that sends any other.
    post.headers.push((
        "user-agent",
        format!("DiscordBot ({}, {})", notice.server, env!("CARGO_PKG_VERSION")),
    ));
    post
}

fn text(notice: &Notice, url: Url) -> Post {
    let headers = vec![
        ("content-type", "text/plain; charset=utf-8".into()),
        ("title", "Sevens".into()),
        ("click", notice.url.clone()),
    ];
    Post { url, headers, body: notice.sentence(str::to_owned).into() }
}

/// Builds a Web Push request, with the headers of RFC 8030.
fn web_push(notice: &Notice, url: Url, keys: &PushKeys, vapid: &Vapid) -> Option<Post> {
    let facts = notice.facts;
    let is_useless_late = facts.turn.is_some() || facts.kind() == Some(NoticeKind::StageSoon);
    let lifetime = (notice.deadline().filter(|_| is_useless_late))
        .map_or(PUSH_LIFETIME, |deadline| deadline - Utc::now())
        .clamp(SHORTEST_PUSH_LIFETIME, PUSH_LIFETIME);
    // No `Topic` header is sent, because Firebase keeps messages for only four topics while a
    // device is off, and drops the rest.
    let headers = vec![
        ("content-type", "application/octet-stream".into()),
        ("content-encoding", "aes128gcm".into()),
        ("authorization", vapid.authorization(&url).ok()?),
        ("ttl", lifetime.num_seconds().to_string()),
        // At any lower urgency, a sleeping phone gets the push only when it next wakes.
        ("urgency", "high".into()),
    ];

    let body = keys.encrypt(serde_json::to_vec(&wire::Notice::from(notice)).ok()?)?;
    Some(Post { url, headers, body })
}
