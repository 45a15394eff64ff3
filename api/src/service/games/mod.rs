//! Games: what people and the worker do to them, and what each person may see of them.

mod due;
mod play;
mod quick_match;
mod read;
mod rematch;
mod seen;
mod write;

use std::sync::Arc;
use std::time::Duration;

use sqlx::PgPool;
use uuid::Uuid;

pub use self::seen::{GameRef, SeenGame};
pub use self::write::GameRequest;
pub use crate::repo::games::list::{GameFilter, GameKey};
use crate::repo::games::{Clock, GameStore, StoredGame};
use crate::util::{BoundedQueue, ExpiringCache, KeyedMutex};

/// Cached games expire, because the check of the revision cannot notice a stale clock or name.
const CACHE_LIFETIME: Duration = Duration::from_secs(1);
const CACHE_CAPACITY: usize = 2048;

/// A due game that finds no room in its queue is leased again later.
const WAITING_SLOW_TICKS: usize = 64;

pub struct Games {
    pool: PgPool,
    store: GameStore,
    /// Each game as this instance last wrote it, so that a quick next move need not read it first.
    /// No read is ever answered from here, and the commit checks the revision as always.
    cache: ExpiringCache<Uuid, (StoredGame, Clock)>,
    /// Requests with equal quick match keys take turns, because all but one would lose the race.
    quick_matches: KeyedMutex<String>,
    searches: Arc<BoundedQueue>,
    /// The worker's ticks at which an expert must think run one at a time, which leaves the queue of
    /// searches to people who are waiting for an answer. Timeouts have a queue of their own, so
    /// that they do not wait behind whole rounds.
    slow_timeouts: BoundedQueue,
    slow_rounds: BoundedQueue,
}

impl Games {
    pub(super) fn new(pool: &PgPool, store: &GameStore, searches: &Arc<BoundedQueue>) -> Self {
        Self {
            pool: pool.clone(),
            store: store.clone(),
            cache: ExpiringCache::new(CACHE_CAPACITY, CACHE_LIFETIME),
            quick_matches: KeyedMutex::default(),
            searches: searches.clone(),
            slow_timeouts: BoundedQueue::new("timeouts", 1, WAITING_SLOW_TICKS),
            slow_rounds: BoundedQueue::new("unattended rounds", 1, WAITING_SLOW_TICKS),
        }
    }

    /// Makes a user's new name show in the response to their very next move.
    pub(super) fn uncache_games_of(&self, user: Uuid) {
        self.cache.retain(|(stored, _)| stored.game.seat_of(user).is_none());
    }
}
