//! The operator's commands on users and games. They run in their own process, not in a server.

use sevens_domain::game::{Amendment, Command};
use sqlx::PgPool;
use uuid::Uuid;

use super::reports::Reason;
use crate::repo::accounts::passwords;
use crate::repo::games::{self, Lookup, Write};

pub use crate::repo::moderation::reports::OpenReport;
use crate::repo::moderation::{self, reports};
use crate::repo::notices::account_mails::AccountMailKind;
use crate::repo::tournaments;
use crate::service::accounts::emails;
use crate::service::accounts::lock_out::{Tokens, lock_out};
use crate::service::accounts::passwords::Hasher;
use crate::service::accounts::users::{Profile, find};
use crate::service::games::context;
use crate::service::names::{NewUsername, Username, random_code};
use crate::service::{Error, Result};

const REPORTS_AT_ONCE: i64 = 500;

/// One batch of the open reports that are newer than `last`, oldest first.
pub async fn reports_after(pool: &PgPool, last: Uuid) -> Result<Vec<OpenReport>> {
    Ok(reports::open_after(&mut *pool.acquire().await?, last, REPORTS_AT_ONCE).await?)
}

pub async fn close_report(pool: &PgPool, id: Uuid) -> Result<()> {
    reports::close(pool, id).await?.then_some(()).ok_or(Error::NotFound("open report"))
}

async fn living(pool: &PgPool, name: &Username) -> Result<Profile> {
    Some(find(pool, name).await?)
        .filter(|user| !Username::is_deleted(&user.username))
        .ok_or(Error::NotFound("user"))
}

/// Suspends the user and their bot accounts, and returns how many accounts changed.
pub async fn suspend(pool: &PgPool, name: &Username, reason: Option<&Reason>) -> Result<usize> {
    let (user, mut db) = (living(pool, name).await?.id, pool.begin().await?);
    let suspended = moderation::suspend(&mut db, user, reason.map(Reason::as_str)).await?;
    finish(db, &suspended).await
}

/// Lifts the suspension of a user and their bot accounts, and returns how many accounts were
/// restored.
pub async fn unsuspend(pool: &PgPool, name: &Username) -> Result<usize> {
    let (user, mut db) = (living(pool, name).await?, pool.begin().await?);
    if let Some(owner) = user.owner_id
        && moderation::suspension(&mut *db, owner).await?.is_some()
    {
        return Err(Error::invalid(
            "username",
            "that bot account's owner is suspended, so lift that first",
        ));
    }
    let restored = moderation::unsuspend(&mut db, user.id).await?;
    finish(db, &restored).await
}

async fn finish(mut db: sqlx::PgTransaction<'_>, changed: &[Uuid]) -> Result<usize> {
    moderation::nudge(&mut db).await?;
    db.commit().await?;
    Ok(changed.len())
}

pub async fn rename(pool: &PgPool, name: &Username, new: &NewUsername) -> Result<()> {
    Ok(moderation::rename(pool, living(pool, name).await?.id, new.as_str()).await?)
}

/// Hides a game, and returns the name that it had before.
pub async fn hide_game(pool: &PgPool, id: Uuid) -> Result<Option<String>> {
    Ok(hide_games(pool, &[id]).await?.remove(0))
}

/// Hides games that have no player in common, and returns their former names.
async fn hide_games(pool: &PgPool, ids: &[Uuid]) -> Result<Vec<Option<String>>> {
    let (mut db, mut names, mut writes) = (pool.begin().await?, vec![], vec![]);
    moderation::lock_games(&mut db, ids).await?;
    let lookups: Vec<_> = ids.iter().copied().map(Lookup::game).collect();
    for found in games::read(&mut db, &lookups).await? {
        let now = found.clock.now();
        let mut stored = found.into_game()?.ok_or(Error::NotFound("game"))?;
        names.push(stored.game.settings().name.clone());
        let (hide, context) = (Command::Amend(Amendment::Hide), context::of(&stored.people, now));
        let outcome = stored.game.execute(hide, &context, &mut rand::rng())?;
        writes.push(Write::new(&mut stored, outcome)?);
    }
    games::commit_all(&mut db, &writes).await?;
    moderation::nudge(&mut db).await?;
    db.commit().await?;
    Ok(names)
}

/// Hides a tournament and then each of its games, and returns its former name. If this is interrupted,
/// running it again finishes the job.
pub async fn hide_tournament(pool: &PgPool, id: Uuid) -> Result<String> {
    let mut db = pool.begin().await?;
    tournaments::lock(&mut db, id).await?;
    let found = tournaments::get(&mut *db, id, None).await?;
    let mut tournament = found.ok_or(Error::NotFound("tournament"))?.tournament;
    let name = tournament.settings().name.clone();
    tournament.hide();
    tournaments::save(&mut *db, id, &tournament).await?;
    db.commit().await?;
    for stage in tournaments::stages::game_ids(pool, id).await? {
        hide_games(pool, &stage).await?;
    }
    Ok(name)
}

/// Sets a random password for a registered user, and returns it. Also revokes their recovery code, sessions
/// and tokens.
pub async fn reset_password(pool: &PgPool, username: &Username) -> Result<String> {
    let found = passwords::password_of(pool, username.as_str()).await?;
    let (user, old_hash) = found
        .ok_or(Error::NotFound("registered user. Guests and bot accounts have no password"))?;
    let password = random_code(20);
    let hash = Hasher::new().hash(password.parse().map_err(Error::internal)?).await?;

    let mut transaction = pool.begin().await?;
    if !passwords::replace_password(&mut *transaction, user, &old_hash, &hash).await? {
        return Err(Error::Conflict);
    }
    lock_out(&mut transaction, user, None, Tokens::End).await?;
    // Remove the email address, because an intruder may have set their own, and could then sign in again with
    // a mailed link.
    emails::remove(&mut transaction, user, AccountMailKind::Removed).await?;
    transaction.commit().await?;
    Ok(password)
}
