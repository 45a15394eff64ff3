//! A cache of the games that this instance wrote most recently, so that a move need not read its game first.
//!
//! A stale entry costs only a retry, because a write checks its game's revision. The revision does not cover
//! the players' profiles or the database's clock, so the cache checks that those are fresh.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use uuid::Uuid;

use super::{Clock, StoredGame};

/// The cache's size. It holds about 14,000 games of four people.
const CAPACITY_BYTES: u64 = 48 << 20;
/// The number of slots in which profile changes are tracked. A user's id picks their slot, so the memory used
/// is fixed. If two users share a slot, a change to one user's profile only causes a needless read of the
/// other user's games.
const PROFILE_SLOTS: usize = 4096;
/// How long a reading of the database's clock is trusted. Every read of a game refreshes the
/// reading, so under load it never gets this old.
const CLOCK_LIFETIME: Duration = Duration::from_secs(1);

pub struct CachedGame {
    pub stored: StoredGame,
    /// A time just before this game's write was sent to the database. The commit came later, so the cached
    /// game was current at some moment after `sent_at`.
    pub sent_at: Instant,
}

impl CachedGame {
    pub(super) fn new(stored: StoredGame) -> Self {
        Self { stored, sent_at: Instant::now() }
    }
}

pub struct GameCache {
    games: Cache<Uuid, Arc<CachedGame>, EstimatedBytes>,
    /// For each slot, when this instance last heard that one of its users' profiles had changed.
    profile_changes: Mutex<Vec<Instant>>,
    clock: Mutex<Option<Clock>>,
}

impl Default for GameCache {
    fn default() -> Self {
        Self {
            games: Cache::with_weighter(1024, CAPACITY_BYTES, EstimatedBytes),
            profile_changes: Mutex::new(vec![Instant::now(); PROFILE_SLOTS]),
            clock: Mutex::default(),
        }
    }
}

impl GameCache {
    /// Returns a cached game with the database's clock. `None` if the game is not cached, or if the
    /// clock's reading or any of the game's profiles may be stale.
    pub fn get(&self, id: Uuid) -> Option<(Arc<CachedGame>, Clock)> {
        let clock = self.clock.lock().filter(|clock| clock.read_at().elapsed() < CLOCK_LIFETIME)?;
        let cached = self.games.get(&id)?;
        let StoredGame { people, at_revision, .. } = &cached.stored;
        let (read_at, changes) = (at_revision.people_read_at?, self.profile_changes.lock());
        // A cached profile is stale if its user has changed since it was read. A bot account's
        // profile includes its owner's name, so a change to the owner counts too. A profile is also
        // stale once its time off has run out, which happens without any write.
        let is_fresh = people.iter().all(|person| {
            person.owner_id.into_iter().chain([person.id]).all(|user| changes[slot(user)] < read_at)
                && !(person.is_away && person.away_until <= Some(clock.now()))
        });
        is_fresh.then(|| (cached.clone(), clock))
    }

    pub fn note_profile_change(&self, user: Uuid) {
        self.profile_changes.lock()[slot(user)] = Instant::now();
    }

    /// Marks every cached profile as stale. Call it when notifications of profile changes may have been
    /// missed.
    pub(super) fn distrust_profiles(&self) {
        self.profile_changes.lock().fill(Instant::now());
    }

    pub(super) fn note_clock(&self, clock: Clock) {
        *self.clock.lock() = Some(clock);
    }

    pub(super) fn insert(&self, cached: Arc<CachedGame>) {
        self.games.insert(cached.stored.id, cached);
    }

    pub(super) fn remove(&self, id: Uuid) {
        self.games.remove(&id);
    }
}

/// The user's slot in `profile_changes`. The low bits of a UUIDv7 are random, so users are spread evenly.
const fn slot(user: Uuid) -> usize {
    user.as_u128() as usize % PROFILE_SLOTS
}

#[derive(Clone)]
struct EstimatedBytes;

impl Weighter<Uuid, Arc<CachedGame>> for EstimatedBytes {
    fn weight(&self, _: &Uuid, cached: &Arc<CachedGame>) -> u64 {
        2400 + 250 * cached.stored.people.len() as u64
    }
}
