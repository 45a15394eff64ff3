//! Small tools that know nothing of Sevens. Any layer may use them.

mod bounded_queue;
mod expiring_cache;
mod keyed_mutex;

use std::time::Duration;

use tokio::sync::watch;

pub use self::bounded_queue::{BoundedQueue, QueueError};
pub use self::expiring_cache::ExpiringCache;
pub use self::keyed_mutex::KeyedMutex;

/// Sleeps for the interval, or until a nudge comes. A nudge since the last pause ends it at once.
pub async fn pause(interval: Duration, nudges: &mut watch::Receiver<()>) {
    tokio::select! {
        () = tokio::time::sleep(interval) => {}
        Ok(()) = nudges.changed() => {}
    }
}
