//! Small tools that know nothing of Sevens. Any layer may use them.

mod bounded_queue;
mod expiring_cache;
mod keyed_mutex;
mod keyed_queue;
mod per_key;
mod priority_queue;

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::watch;
use url::{Host, Url};

pub use self::bounded_queue::{BoundedQueue, QueueError, half_the_cores};
pub use self::expiring_cache::ExpiringCache;
pub use self::keyed_mutex::KeyedMutex;
pub use self::keyed_queue::{KeyedPermit, KeyedQueue};
pub use self::per_key::PerKey;
pub use self::priority_queue::PriorityQueue;

#[derive(Debug, thiserror::Error)]
#[error("the code panicked")]
pub struct Panicked;

/// Turns a panic into an error, so that the task survives. The panic's message has already been logged.
/// Shared state stays consistent, because it is in the database or behind locks that are held briefly.
pub async fn catch_panic<T>(work: impl Future<Output = T>) -> Result<T, Panicked> {
    AssertUnwindSafe(work).catch_unwind().await.or(Err(Panicked))
}

/// Whether the URL names the machine that uses it.
pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

/// Installs `ring` as the TLS cryptography provider. Call this before building an HTTP client,
/// because the client has no provider of its own.
pub fn use_ring_for_tls() {
    #[expect(
        deprecated,
        reason = "it lacks post-quantum key exchange, but the provider that has it would add a tenth to the first build"
    )]
    let _installed_already = rustls::crypto::ring::default_provider().install_default();
}

/// Sleeps for the interval, or until a nudge arrives. Returns at once if one arrived since the last pause.
pub async fn pause(interval: Duration, nudges: &mut watch::Receiver<()>) {
    tokio::select! {
        () = tokio::time::sleep(interval) => {}
        Ok(()) = nudges.changed() => {}
    }
}
