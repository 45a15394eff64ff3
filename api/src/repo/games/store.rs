//! Reads and writes of games, in batches.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::future::try_join_all;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::changes::ChangeFeed;
use super::read::{self, Found, Lookup};
use super::unfinished::{self, UnfinishedGame};
use super::{RecentGame, StoredGame, Verdict, Write, swap, transaction};
use crate::repo::{Batcher, Error, Result, tournaments};
use crate::util::ExpiringCache;

/// Cached games expire, because the revision check cannot detect a stale clock or user name.
const RECENT_LIFETIME: Duration = Duration::from_secs(1);
const RECENT_CAPACITY: usize = 2048;

type RecentGames = Arc<ExpiringCache<Uuid, Arc<RecentGame>>>;

/// Clones share the same batchers.
#[derive(Clone)]
pub struct GameStore {
    pool: PgPool,
    changes: ChangeFeed,
    reads: Batcher<Lookup, Found>,
    unfinished_reads: Batcher<Uuid, Vec<UnfinishedGame>>,
    /// Writes in the middle of a round, which take one statement.
    simple_writes: Batcher<Write, Verdict>,
    /// All other writes.
    transactions: Batcher<Write, Verdict>,
    recent: RecentGames,
    disk_was_full: Arc<AtomicBool>,
}

impl GameStore {
    pub fn spawn(pool: &PgPool, batch_pool: &PgPool, changes: &ChangeFeed) -> Self {
        let recent = Arc::new(ExpiringCache::new(RECENT_CAPACITY, RECENT_LIFETIME));
        Self {
            pool: pool.clone(),
            changes: changes.clone(),
            reads: Batcher::spawn(batch_pool, read::read),
            unfinished_reads: Batcher::spawn(batch_pool, unfinished::read),
            simple_writes: Batcher::spawn(batch_pool, publishing(changes, &recent, swap::commit)),
            transactions: Batcher::spawn(
                batch_pool,
                publishing(changes, &recent, transaction::commit),
            ),
            recent,
            disk_was_full: Arc::default(),
        }
    }

    pub async fn look_up(&self, lookup: Lookup) -> Result<Found> {
        self.reads.call(lookup).await
    }

    pub async fn get(&self, id: Uuid) -> Result<Option<StoredGame>> {
        self.look_up(Lookup::game(id)).await?.into_game()
    }

    /// The game as this instance wrote it in the last second. Another instance may have written it since.
    pub fn recent(&self, id: Uuid) -> Option<Arc<RecentGame>> {
        self.recent.get(&id)
    }

    pub fn forget_recent_games_of(&self, user: Uuid) {
        self.recent.retain(|it| it.stored.people.iter().all(|person| person.id != user));
    }

    /// In the order of the ids, without any that do not exist.
    pub async fn get_all(&self, ids: impl IntoIterator<Item = Uuid>) -> Result<Vec<StoredGame>> {
        let games = try_join_all(ids.into_iter().map(|id| self.get(id))).await?;
        Ok(games.into_iter().flatten().collect())
    }

    /// The unfinished games that a user sits in or is invited to, oldest first.
    pub async fn unfinished_games_of(&self, user: Uuid) -> Result<Vec<UnfinishedGame>> {
        self.unfinished_reads.call(user).await
    }

    /// Whether a user is part of a tournament, and so may see even its private games.
    pub async fn is_in_tournament(&self, tournament: Uuid, user: Uuid) -> Result<bool> {
        tournaments::has_part(&self.pool, tournament, user).await
    }

    /// Wakes the waiters for writes that have been committed through [`transaction::store_all`].
    pub fn publish(&self, writes: &[Write]) {
        writes.iter().for_each(|write| self.changes.publish(&write.change));
    }

    /// Returns once the write is durable or has failed. After `Error::Unreachable` its outcome is unknown.
    pub async fn commit(&self, write: Write) -> Result<Verdict> {
        let batcher =
            if write.effects.is_some() { &self.transactions } else { &self.simple_writes };
        let verdict = batcher.call(write).await;
        if verdict == Err(Error::DiskFull) {
            self.disk_was_full.store(true, Ordering::Relaxed);
        }
        verdict
    }

    /// Whether a write has failed for lack of space since [`Self::note_free_space`].
    pub fn disk_was_full(&self) -> bool {
        self.disk_was_full.load(Ordering::Relaxed)
    }

    pub fn note_free_space(&self) {
        self.disk_was_full.store(false, Ordering::Relaxed);
    }
}

/// Wraps `commit` to update the cache and then wake the waiters of each committed write. The batcher does
/// this rather than the request, so that it happens even if the client has disconnected.
fn publishing(
    changes: &ChangeFeed,
    recent: &RecentGames,
    commit: impl AsyncFn(&mut PgConnection, &[Write]) -> Result<Vec<Verdict>> + 'static,
) -> impl AsyncFn(&mut PgConnection, &[Write]) -> Result<Vec<Verdict>> + 'static {
    let (changes, recent) = (changes.clone(), recent.clone());
    async move |db, writes| {
        let verdicts = commit(db, writes).await?;
        for (write, &verdict) in writes.iter().zip(&verdicts) {
            let is_committed = verdict == Verdict::Committed;
            match write.recent.as_ref().filter(|_| is_committed) {
                Some(game) => recent.insert(&write.game.id, game.clock.read_at(), game.clone()),
                None => drop(recent.remove(&write.game.id)),
            }
            if is_committed {
                write.and_companion().for_each(|write| changes.publish(&write.change));
            }
        }
        Ok(verdicts)
    }
}
