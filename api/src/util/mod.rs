//! Small tools that know nothing of Sevens. Any layer may use them.

mod bounded_queue;
mod expiring_cache;
mod keyed_mutex;
mod keyed_queue;
mod per_key;

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::watch;

pub use self::bounded_queue::{BoundedQueue, QueueError};
pub use self::expiring_cache::ExpiringCache;
pub use self::keyed_mutex::KeyedMutex;
pub use self::keyed_queue::{KeyedPermit, KeyedQueue};

#[derive(Debug, thiserror::Error)]
#[error("the code panicked")]
pub struct Panicked;

/// Keeps a panic from ending the task that it happens in. Its message has gone to the log already.
/// Shared state stays sound, because it is in the database or behind locks that are held briefly.
pub async fn catch_panic<T>(work: impl Future<Output = T>) -> Result<T, Panicked> {
    AssertUnwindSafe(work).catch_unwind().await.or(Err(Panicked))
}

/// Sleeps for the interval, or until a nudge comes. A nudge since the last pause ends it at once.
pub async fn pause(interval: Duration, nudges: &mut watch::Receiver<()>) {
    tokio::select! {
        () = tokio::time::sleep(interval) => {}
        Ok(()) = nudges.changed() => {}
    }
}
