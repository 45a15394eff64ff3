//! Reads and writes of games, in batches.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::future::try_join_all;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::changes::ChangeFeed;
use super::read::{self, Found, Lookup};
use super::unfinished::{self, UnfinishedGame};
use super::{Condition, GameCache, StoredGame, Write, commit, quick_match};
use crate::repo::{Batcher, Error, Result, tournaments};

/// Reads and writes games through the batchers. Clones share the same batchers.
#[derive(Clone)]
pub struct GameStore {
    pool: PgPool,
    changes: ChangeFeed,
    reads: Batcher<Lookup, Found>,
    unfinished_reads: Batcher<Uuid, Vec<UnfinishedGame>>,
    writes: Batcher<Write, bool>,
    disk_was_full: Arc<AtomicBool>,
}

impl GameStore {
    pub fn spawn(pool: &PgPool, batch_pool: &PgPool, changes: &ChangeFeed) -> Self {
        let feed = changes.clone();
        let read = async move |db: &mut PgConnection, lookups: &[Lookup]| {
            let found = read::read(db, lookups).await?;
            feed.cache().note_clock(found[0].clock);
            Ok(found)
        };
        // Changes are published from the batcher's task and not from the request's, so that waiters are woken
        // even if the client has disconnected.
        let feed = changes.clone();
        let write = async move |db: &mut PgConnection, writes: &[Write]| {
            let won = commit::commit(db, writes).await?;
            for (write, &has_won) in writes.iter().zip(&won) {
                if has_won { publish(&feed, write) } else { feed.cache().remove(write.row.id) }
            }
            Ok(won)
        };
        Self {
            pool: pool.clone(),
            changes: changes.clone(),
            reads: Batcher::spawn(batch_pool, read),
            unfinished_reads: Batcher::spawn(batch_pool, unfinished::read),
            writes: Batcher::spawn_with_claims(batch_pool, Write::claims, write),
            disk_was_full: Arc::default(),
        }
    }

    pub async fn look_up(&self, lookup: Lookup) -> Result<Found> {
        self.reads.call(lookup).await
    }

    pub async fn get(&self, id: Uuid) -> Result<Option<StoredGame>> {
        self.look_up(Lookup::game(id)).await?.into_game()
    }

    pub fn cache(&self) -> &GameCache {
        self.changes.cache()
    }

    /// The games with these ids, in the same order. An id that matches no game is skipped.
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

    /// Wakes the waiters for writes that have been committed through [`commit::commit_all`].
    pub fn publish(&self, writes: &[Write]) {
        writes.iter().for_each(|write| publish(&self.changes, write));
    }

    /// Commits a write, and returns once it is durable or has failed. After `Error::Unreachable`,
    /// the write may or may not have been committed.
    pub async fn commit(&self, write: Write) -> Result<()> {
        let result = match write.condition {
            Some(Condition::NoTableFor(user)) => Box::pin(self.open_quick_match(write, user)).await,
            _ => self
                .writes
                .call(write)
                .await
                .and_then(|won| won.then_some(()).ok_or(Error::Conflict)),
        };
        if result == Err(Error::DiskFull) {
            self.disk_was_full.store(true, Ordering::Relaxed);
        }
        result
    }

    /// Opens a quick match's table, unless a suitable table has appeared. There is no row to lock against a
    /// concurrent opening, so this runs outside the batches, in a transaction that takes an advisory lock.
    async fn open_quick_match(&self, write: Write, user: Uuid) -> Result<()> {
        let (mut db, writes) = (self.pool.begin().await?, [write]);
        if let Some(key) = &writes[0].row.quick_match_key
            && !quick_match::may_open_table(&mut db, key, user).await?
        {
            return Err(Error::Conflict);
        }
        commit::commit_all(&mut db, &writes).await?;
        db.commit().await?;
        self.publish(&writes);
        Ok(())
    }

    /// Whether a write has failed for lack of disk space since [`Self::note_free_space`] was last called.
    pub fn disk_was_full(&self) -> bool {
        self.disk_was_full.load(Ordering::Relaxed)
    }

    pub fn note_free_space(&self) {
        self.disk_was_full.store(false, Ordering::Relaxed);
    }
}

/// Updates the cache, and then wakes the write's waiters.
fn publish(changes: &ChangeFeed, write: &Write) {
    match &write.cached {
        Some(cached) => changes.cache().insert(cached.clone()),
        None => changes.cache().remove(write.row.id),
    }
    write.and_partner().for_each(|write| changes.publish(&write.change));
}
