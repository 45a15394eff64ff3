//! What an operator does to users and games.

pub mod blocks;
pub mod prune;
pub mod reports;

use sqlx::{Executor, PgConnection, PgExecutor};
use uuid::Uuid;

use super::Result;

pub struct Suspension {
    pub reason: Option<String>,
}

pub async fn suspension(db: impl PgExecutor<'_>, user: Uuid) -> Result<Option<Suspension>> {
    let found = sqlx::query_as!(
        Suspension,
        "SELECT suspension_reason AS reason FROM users WHERE id = $1 AND suspended_at IS NOT NULL",
        user
    );
    Ok(found.fetch_optional(db).await?)
}

/// Suspends a user and their bot accounts, and returns the ids of those that were not already
/// suspended. The worker later takes them out of their games. `accounts` is locked before `users`,
/// the same order as when a user is deleted.
pub async fn suspend(db: &mut PgConnection, user: Uuid, reason: Option<&str>) -> Result<Vec<Uuid>> {
    let suspended = sqlx::query_scalar!(
        "WITH closed AS (
             UPDATE accounts SET closed = true
             WHERE user_id = ANY(ARRAY(SELECT id FROM users WHERE $1 IN (id, owner_id))) AND NOT closed
             RETURNING user_id
         )
         UPDATE users SET suspended_at = clock(), suspension_reason = $2, cleanup_due_at = clock()
         FROM closed WHERE id = closed.user_id RETURNING id",
        user,
        reason
    );
    Ok(suspended.fetch_all(db).await?)
}

/// Lifts a user's suspension, and those of the bot accounts that were suspended with them.
pub async fn unsuspend(db: &mut PgConnection, user: Uuid) -> Result<Vec<Uuid>> {
    let restored = sqlx::query_scalar!(
        "WITH opened AS (
             UPDATE accounts SET closed = false WHERE user_id = ANY(ARRAY(
                 SELECT id FROM users
                 WHERE $1 IN (id, owner_id) AND deleted_at IS NULL
                   AND suspended_at = (SELECT suspended_at FROM users WHERE id = $1)
             ))
             RETURNING user_id
         )
         UPDATE users SET suspended_at = NULL, suspension_reason = NULL, cleanup_due_at = NULL
         FROM opened WHERE id = opened.user_id RETURNING id",
        user
    );
    Ok(restored.fetch_all(db).await?)
}

pub async fn rename(db: impl PgExecutor<'_>, user: Uuid, username: &str) -> Result<()> {
    sqlx::query!(
        "UPDATE users SET username = $2, display_name = NULL WHERE id = $1 AND deleted_at IS NULL",
        user,
        username
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Locks games against writes until the transaction ends.
pub async fn lock_games(db: &mut PgConnection, ids: &[Uuid]) -> Result<()> {
    sqlx::query!("SELECT id FROM live_games WHERE id = ANY($1) ORDER BY id FOR UPDATE", ids)
        .fetch_all(&mut *db)
        .await?;
    sqlx::query!("SELECT id FROM games WHERE id = ANY($1) ORDER BY id FOR UPDATE", ids)
        .fetch_all(db)
        .await?;
    Ok(())
}

/// Makes every instance do its periodic work as soon as the transaction commits.
pub async fn nudge(db: &mut PgConnection) -> Result<()> {
    db.execute("NOTIFY sevens_nudge").await?;
    Ok(())
}
