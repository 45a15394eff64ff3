//! The games that this instance wrote last, so that a move need not read its game first.
//!
//! An entry may be stale, but a write is guarded by its game's revision, so that costs only a retry. The
//! revision does not cover the players' profiles or the time, so the cache keeps track of those itself.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use uuid::Uuid;

use super::{Clock, StoredGame};

/// About 14,000 games of four people.
const CAPACITY_BYTES: u64 = 48 << 20;
/// Users share these by their ids, which bounds the memory. Sharing one costs only a needless read.
const PROFILE_SLOTS: usize = 4096;
/// An older reading of the database's clock is not trusted. Under load, reads keep it newer than this.
const CLOCK_LIFETIME: Duration = Duration::from_secs(1);

pub struct CachedGame {
    pub stored: StoredGame,
    /// Taken before the commit, so this state was the database's current one at some later moment.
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
    /// A game with up-to-date profiles, and the database's clock.
    pub fn get(&self, id: Uuid) -> Option<(Arc<CachedGame>, Clock)> {
        let clock = self.clock.lock().filter(|clock| clock.read_at().elapsed() < CLOCK_LIFETIME)?;
        let cached = self.games.get(&id)?;
        let StoredGame { people, at_revision, .. } = &cached.stored;
        let (read_at, changes) = (at_revision.people_read_at?, self.profile_changes.lock());
        // A bot account's profile has its owner's name. Time off ends without any change being made.
        let is_fresh = people.iter().all(|person| {
            person.owner_id.into_iter().chain([person.id]).all(|user| changes[slot(user)] < read_at)
                && !(person.is_away && person.away_until <= Some(clock.now()))
        });
        is_fresh.then(|| (cached.clone(), clock))
    }

    pub fn note_profile_change(&self, user: Uuid) {
        self.profile_changes.lock()[slot(user)] = Instant::now();
    }

    /// For when changes to profiles may have been missed.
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

/// The low bits of a UUIDv7 are random.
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
