//! Sends a notice to a webhook's receiver, as a signed HTTP request.

use std::cell::OnceCell;
use std::error::Error;
use std::net::ToSocketAddrs;
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::header::RETRY_AFTER;
use reqwest::{Client, Response, Url, redirect};
use standardwebhooks::{HEADER_WEBHOOK_ID, HEADER_WEBHOOK_SIGNATURE, HEADER_WEBHOOK_TIMESTAMP};
use tokio::sync::Semaphore;
use uuid::Uuid;

use super::formats::Post;
use crate::service::notices::Notice;
use crate::service::notices::destinations::Destinations;
use crate::service::notices::outbox::{Answer, Attempt, Receiver};
use crate::service::notices::vapid::Vapid;
use crate::service::notices::webhooks::WebhookFormat;

const TIMEOUT: Duration = Duration::from_secs(15);

/// Limits concurrent DNS lookups. Each lookup takes one of the runtime's 512 blocking threads and
/// cannot be cancelled, so the limit keeps some threads free for looking up the database's address.
static LOOKUPS: Semaphore = Semaphore::const_new(384);

const FORBIDDEN: &str = "the address is neither public nor allowed";

pub struct Sender<'a> {
    destinations: Destinations,
    vapid: &'a Vapid,
    /// The HTTP client. It is built on first use, because building it loads the trusted root certificates,
    /// which costs memory and fails on a machine that has none.
    client: OnceCell<reqwest::Result<Client>>,
}

impl<'a> Sender<'a> {
    pub fn new(destinations: Destinations, vapid: &'a Vapid) -> Self {
        Self { destinations, vapid, client: OnceCell::new() }
    }

    /// Sends one notice to a receiver. Every error is a fixed string, so that no detail of the server's own
    /// network reaches a user.
    pub async fn send(
        &self,
        message_id: Uuid,
        notice: &Notice<'_>,
        receiver: &Receiver,
    ) -> Attempt {
        // A literal IP address never goes through `GuardedResolver`, so the URL is checked here.
        let url = Url::parse(&receiver.url).ok().filter(|url| self.destinations.may_name(url));
        let post = Post::new(notice, receiver, url.ok_or(FORBIDDEN)?, self.vapid);
        let Post { url, headers, body } = post.ok_or("it could not be encrypted")?;

        let mut request = self.client()?.post(url);
        for (name, value) in headers {
            request = request.header(name, value);
        }
        // Sign every format except web push with Standard Webhooks headers. A push is signed with
        // VAPID instead, and the `standardwebhooks` crate cannot sign a push's binary body.
        if receiver.format != WebhookFormat::WebPush {
            let (id, now) = (message_id.to_string(), Utc::now().timestamp());
            let signature = standardwebhooks::Webhook::new(&receiver.secret)
                .and_then(|key| key.sign(&id, now, &body));
            request = request
                .header(HEADER_WEBHOOK_ID, id)
                .header(HEADER_WEBHOOK_TIMESTAMP, now)
                .header(HEADER_WEBHOOK_SIGNATURE, signature.map_err(|_| "it could not be signed")?);
        }
        match request.body(body).send().await {
            Ok(response) => Ok(Answer {
                status: response.status().as_u16(),
                retry_after: retry_after(&response, receiver.format),
            }),
            Err(error) if is_forbidden(&error) => Err(FORBIDDEN),
            Err(error) if error.is_timeout() => Err("no answer came within 15 seconds"),
            Err(error) if error.is_connect() => {
                Err("no connection could be made: check the name, port and certificate")
            }
            Err(_) => Err("the connection failed before an answer came"),
        }
    }

    fn client(&self) -> Result<&Client, &'static str> {
        let build = || {
            crate::util::use_ring_for_tls();
            Client::builder()
                .user_agent(concat!("sevens/", env!("CARGO_PKG_VERSION")))
                .timeout(TIMEOUT)
                .pool_max_idle_per_host(8)
                // Proxies and redirects are turned off, because either could lead to an address
                // that was never checked.
                .no_proxy()
                .redirect(redirect::Policy::none())
                .dns_resolver(GuardedResolver(self.destinations.clone()))
                .build()
                .inspect_err(|error| tracing::error!(?error, "webhooks cannot be sent"))
        };
        self.client.get_or_init(build).as_ref().map_err(|_| "the server cannot send webhooks")
    }
}

/// How long the receiver asks the server to wait. `Retry-After` is either a number of seconds or a date.
fn retry_after(response: &Response, format: WebhookFormat) -> Option<TimeDelta> {
    // Discord's `X-RateLimit-Reset-After` is only a fallback for `Retry-After`, because it describes one
    // route's limit, and a global limit may last longer.
    let reset_after = (response.headers().get("x-ratelimit-reset-after"))
        .filter(|_| format == WebhookFormat::Discord && response.status() == 429);
    let text = response.headers().get(RETRY_AFTER).or(reset_after)?.to_str().ok()?;
    let seconds = match text.parse::<f64>() {
        Ok(seconds) => (seconds.ceil() as u32).into(),
        Err(_) => DateTime::parse_from_rfc2822(text).ok()?.timestamp() - Utc::now().timestamp(),
    };
    Some(TimeDelta::seconds(seconds))
}

/// A DNS resolver that checks whether the server may connect to the addresses that it finds. The HTTP client
/// connects to those same addresses, so DNS rebinding cannot change one after the check.
struct GuardedResolver(Destinations);

#[derive(Debug, thiserror::Error)]
#[error("{FORBIDDEN}")]
struct Forbidden;

impl Resolve for GuardedResolver {
    fn resolve(&self, name: Name) -> Resolving {
        let destinations = self.0.clone();
        Box::pin(async move {
            if !destinations.may_resolve(name.as_str()) {
                return Err(Forbidden.into());
            }
            let permit = LOOKUPS.acquire().await?;
            let look_up = move || ((name.as_str(), 0).to_socket_addrs(), permit).0;
            let found = tokio::task::spawn_blocking(look_up).await??;
            let allowed: Vec<_> =
                found.filter(|address| destinations.may_reach(address.ip())).collect();
            if allowed.is_empty() {
                return Err(Forbidden.into());
            }
            Ok(Box::new(allowed.into_iter()) as Addrs)
        })
    }
}

fn is_forbidden(error: &(dyn Error + 'static)) -> bool {
    error.is::<Forbidden>() || error.source().is_some_and(is_forbidden)
}
