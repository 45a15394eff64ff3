//! Writes that reach beyond a game's live row: opening it, seating people and settling rounds.
//!
//! A batch first locks everything that its writes depend on. It then checks each write in memory, and stores
//! the valid ones in one statement. So a refused write does not fail or slow the others.

use std::collections::HashSet;

use sqlx::{Connection, PgConnection};
use uuid::Uuid;

use super::chips::LockedAccounts;
use super::write::{Condition, Verdict, Write};
use super::{filters, locked, parts, players, quick_match};
use crate::repo::db::idempotency::{self, IdempotencyKey};
use crate::repo::db::rows::column;
use crate::repo::db::statement::Statement;
use crate::repo::history::stats::LockedStats;
use crate::repo::history::{opponents, rated_pairs, rounds};
use crate::repo::tournaments::stages;
use crate::repo::{Error, Result};

pub async fn commit(db: &mut PgConnection, writes: &[Write]) -> Result<Vec<Verdict>> {
    let mut transaction = db.begin().await?;
    let mut locks = Locks::take(&mut transaction, writes).await?;
    let verdicts: Vec<_> = writes.iter().map(|write| locks.judge(write)).collect();

    let accepted: Vec<_> = (writes.iter().zip(&verdicts))
        .filter_map(|(write, &verdict)| (verdict == Verdict::Committed).then_some(write))
        .collect();
    if accepted.is_empty() {
        transaction.rollback().await?;
    } else {
        store(&mut transaction, &accepted, &locks).await?;
        transaction.commit().await?;
    }
    Ok(verdicts)
}

/// Stores all of these writes in the caller's transaction, or fails.
pub async fn store_all(db: &mut PgConnection, writes: &[Write]) -> Result<()> {
    let mut locks = Locks::take(db, writes).await?;
    if writes.iter().any(|write| locks.judge(write) != Verdict::Committed) {
        return Err(Error::Conflict);
    }
    store(db, &column(writes, |write| write), &locks).await
}

/// The locked state that a batch's writes depend on. Each accepted write updates it for the later ones.
struct Locks<'a> {
    /// The ids and revisions of the games that may be written.
    games: HashSet<(Uuid, i64)>,
    /// The quick match keys for which a table may be opened, each with the user who may open it.
    quick_matches: HashSet<(&'a str, Uuid)>,
    accounts: LockedAccounts,
    stats: LockedStats,
    used_keys: HashSet<(Uuid, Uuid, &'a str)>,
}

impl<'a> Locks<'a> {
    /// Games are always locked before accounts.
    async fn take(db: &mut PgConnection, writes: &'a [Write]) -> Result<Self> {
        let wanted: Vec<_> = writes.iter().flat_map(stored_games).collect();
        let games = locked::lock(db, &wanted).await?;

        let mut quick_matches = HashSet::new();
        for (key, user) in writes.iter().filter_map(quick_match_of) {
            if quick_match::may_open_table(db, key, user).await? {
                quick_matches.insert((key, user));
            }
        }

        let current = writes.iter().filter(|write| stored_games(write).all(|g| games.contains(&g)));
        let changes = current.flat_map(|write| &write.effects).flat_map(|it| &it.accounts);
        let users: Vec<_> = changes.map(|&(user, _)| user).collect();
        let accounts = LockedAccounts::lock(db, &users).await?;
        let finishes = writes.iter().flat_map(|write| &write.effects).flat_map(|it| &it.finishes);
        let stats =
            LockedStats::read(db, &finishes.map(|&(user, _)| user).collect::<Vec<_>>()).await?;

        // Idempotency keys are checked after locking. A retry waits on the lock until the first attempt
        // commits, and then finds its stored response instead of being refused for lack of chips.
        let keys: Vec<_> = writes.iter().filter_map(Write::key).collect();
        let used_keys = idempotency::used(db, &keys).await?.iter().map(|key| key.id()).collect();
        Ok(Self { games, quick_matches, accounts, stats, used_keys })
    }

    fn judge(&mut self, write: &'a Write) -> Verdict {
        let (key, quick_match) = (write.key().map(IdempotencyKey::id), quick_match_of(write));
        if !stored_games(write).all(|game| self.games.contains(&game))
            || key.is_some_and(|key| self.used_keys.contains(&key))
            || quick_match.is_some_and(|wanted| !self.quick_matches.contains(&wanted))
            || write.effects.as_ref().is_some_and(|it| !self.stats.lead_to(&it.ratings))
        {
            return Verdict::Conflict;
        }
        let changes = write.effects.as_ref().map_or(&[][..], |effects| &effects.accounts);
        if let Err(denial) = self.accounts.apply(write.game.id, changes) {
            return Verdict::Denied(denial);
        }

        write
            .effects
            .iter()
            .for_each(|effects| self.stats.add_game(&effects.finishes, &effects.ratings));
        for game in stored_games(write) {
            self.games.remove(&game);
        }
        // A later quick match in the batch with this key must retry, so that it can join this new table.
        if let Some(key) = new_quick_match_key(write) {
            self.quick_matches.retain(|&(other, _)| other != key);
        }
        self.used_keys.extend(key);
        Verdict::Committed
    }
}

/// The ids and revisions of the existing games that a write changes.
fn stored_games(write: &Write) -> impl Iterator<Item = (Uuid, i64)> {
    let games = write.and_companion().map(|write| (write.game.id, write.game.revision));
    games.filter(|&(_, revision)| revision > 0)
}

fn new_quick_match_key(write: &Write) -> Option<&str> {
    write.effects.as_ref()?.new_game.as_ref()?.quick_match_key.as_deref()
}

/// The quick match key and the user, if the write opens a table because a quick match found none.
fn quick_match_of(write: &Write) -> Option<(&str, Uuid)> {
    let Some(Condition::NoTableFor(user)) = write.condition else { return None };
    Some((new_quick_match_key(write)?, user))
}

/// These writes have passed `Locks::judge`, so the statement need not check for conflicts.
async fn store(db: &mut PgConnection, writes: &[&Write], locks: &Locks<'_>) -> Result<()> {
    let all: Vec<_> = writes.iter().flat_map(|write| write.and_companion()).collect();
    let effects: Vec<_> = all.iter().filter_map(|write| write.effects.as_ref()).collect();

    let mut statement = Statement::default();
    locked::save(&mut statement, &all);
    parts::add_messages(&mut statement, &all);
    if parts::add_responses(&mut statement, &all) {
        statement.with(parts::INSERT_RESPONSES);
    }
    players::save(&mut statement, effects.iter().flat_map(|effects| &effects.players));
    rounds::insert(&mut statement, effects.iter().flat_map(|effects| &effects.rounds));
    stages::add_results(&mut statement, effects.iter().flat_map(|effects| &effects.results));
    filters::add(&mut statement, effects.iter().flat_map(|effects| &effects.listings));
    opponents::add(&mut statement, effects.iter().map(|it| (&it.finishes[..], &it.ratings[..])));
    rated_pairs::add(&mut statement, effects.iter().flat_map(|effects| &effects.pairs));
    locks.accounts.save_in(&mut statement);
    locks.stats.save_in(&mut statement);
    statement.execute(db).await
}
