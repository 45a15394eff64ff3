//! Writes that reach beyond a game's own row: opening it, seating people and settling rounds.
//!
//! A batch first locks all that its writes depend on. It then judges each write in memory, and
//! stores only those that pass. So one write's refusal costs the others nothing.

use std::collections::HashSet;

use sqlx::{Connection, PgConnection};
use uuid::Uuid;

use super::write::{Condition, Effects, Verdict, Write};
use super::{players, quick_match, swap};
use crate::repo::chips::LockedAccounts;
use crate::repo::idempotency::IdempotencyKey;
use crate::repo::rows::{column, json_rows};
use crate::repo::{Error, Result, idempotency, rounds, stats};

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
        store(&mut transaction, &accepted, locks.accounts).await?;
        transaction.commit().await?;
    }
    Ok(verdicts)
}

/// All that a batch's writes depend on. Each write that is accepted updates it for those after.
struct Locks<'a> {
    /// The ids and revisions of the games that may be written.
    games: HashSet<(Uuid, i64)>,
    /// The quick match keys for which a table may be opened, each with the user who may open it.
    quick_matches: HashSet<(&'a str, Uuid)>,
    accounts: LockedAccounts,
    used_keys: HashSet<(Uuid, Uuid, &'a str)>,
}

impl<'a> Locks<'a> {
    /// Games are always locked before accounts.
    async fn take(db: &mut PgConnection, writes: &'a [Write]) -> Result<Self> {
        let wanted: Vec<_> = writes.iter().flat_map(stored_games).collect();
        let games = lock_games(db, &wanted).await?;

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

        // Keys are checked after locking. A retry waits on the lock for the first try to commit, and
        // then finds its stored response instead of being refused for lack of chips.
        let keys: Vec<_> = writes.iter().filter_map(Write::key).collect();
        let used_keys = idempotency::used(db, &keys).await?.iter().map(|key| key.id()).collect();
        Ok(Self { games, quick_matches, accounts, used_keys })
    }

    fn judge(&mut self, write: &'a Write) -> Verdict {
        let (key, quick_match) = (write.key().map(IdempotencyKey::id), quick_match_of(write));
        if !stored_games(write).all(|game| self.games.contains(&game))
            || key.is_some_and(|key| self.used_keys.contains(&key))
            || quick_match.is_some_and(|wanted| !self.quick_matches.contains(&wanted))
        {
            return Verdict::Conflict;
        }
        let changes = write.effects.as_ref().map_or(&[][..], |effects| &effects.accounts);
        if let Err(denial) = self.accounts.apply(write.game.id, changes) {
            return Verdict::Denied(denial);
        }

        for game in stored_games(write) {
            self.games.remove(&game);
        }
        // A quick match later in the batch should join this table, if it is a new one that fits.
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
    write.effects.as_ref()?.new_game.as_ref()?.kind.as_deref()
}

/// The key and the user, if the write opens a table because their quick match found none.
fn quick_match_of(write: &Write) -> Option<(&str, Uuid)> {
    let Some(Condition::NoTableFor(user)) = write.condition else { return None };
    Some((new_quick_match_key(write)?, user))
}

/// Locks those of the games that are still at these revisions, and that nobody else has locked.
async fn lock_games(db: &mut PgConnection, games: &[(Uuid, i64)]) -> Result<HashSet<(Uuid, i64)>> {
    if games.is_empty() {
        return Ok(HashSet::new());
    }
    let locked = sqlx::query!(
        "SELECT locked.id, locked.revision
         FROM unnest($1::uuid[], $2::int8[]) AS asked (id, revision), LATERAL (
             SELECT id, revision FROM games WHERE (id, revision) = (asked.id, asked.revision)
             FOR NO KEY UPDATE SKIP LOCKED
         ) AS locked",
        &column(games, |&(id, _)| id),
        &column(games, |&(_, revision)| revision)
    );
    Ok(locked.fetch_all(db).await?.iter().map(|row| (row.id, row.revision)).collect())
}

async fn store(db: &mut PgConnection, writes: &[&Write], accounts: LockedAccounts) -> Result<()> {
    let effects: Vec<_> = writes.iter().filter_map(|write| write.effects.as_ref()).collect();
    insert_new_games(db, &effects).await?;

    let all: Vec<_> = writes.iter().flat_map(|write| write.and_companion()).collect();
    // The games are locked, so a write can lose only to a use of its key on another instance just now.
    if swap::swap(db, &all).await?.contains(&false) {
        return Err(Error::Conflict);
    }
    let rows: Vec<_> = effects.iter().flat_map(|effects| &effects.players).collect();
    players::save(&mut *db, &rows).await?;
    let rows: Vec<_> = effects.iter().flat_map(|effects| &effects.rounds).collect();
    rounds::insert(&mut *db, &rows).await?;
    accounts.save(db).await?;
    stats::add_games(db, &column(&effects, |effects| &effects.finishes[..])).await
}

/// Inserts new games at revision 0, so that the swap can fill them in like any others.
async fn insert_new_games(db: &mut PgConnection, effects: &[&Effects]) -> Result<()> {
    let rows: Vec<_> = effects.iter().filter_map(|effects| effects.new_game.as_ref()).collect();
    if rows.is_empty() {
        return Ok(());
    }
    sqlx::query!(
        "INSERT INTO games (id, status, public, invite_code, kind, commitments, setup,
                            revision, updated_at, open_seats, state)
         SELECT id, status, public, invite_code, kind, commitments, setup, 0, clock(), 0, 'null'
         FROM json_populate_recordset(NULL::games, $1::text::json)",
        json_rows(rows)
    )
    .execute(db)
    .await?;
    Ok(())
}
