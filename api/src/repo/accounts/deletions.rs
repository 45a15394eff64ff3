//! Marks users as deleted, and queues the cleanup of those who are deleted or suspended.

use chrono::TimeDelta;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;

/// How long a request or worker has to finish deleting a user. After this time, a worker may take over the
/// deletion.
const DELETION_LEASE: TimeDelta = TimeDelta::seconds(10);

/// Anonymises the user and closes their account. The worker's cleanup task for the user stays due until they
/// have left all their games.
pub async fn mark_deleted(db: impl PgExecutor<'_>, user: Uuid, generated_name: &str) -> Result<()> {
    sqlx::query!(
        "WITH closed AS (UPDATE accounts SET closed = true WHERE user_id = $1 RETURNING user_id)
         UPDATE users
         SET username = $2, display_name = NULL, password_hash = NULL, recovery_hash = NULL,
             away_until = NULL, away_days = '{}', away_total = 0, time_zone = NULL, language = NULL,
             deleted_at = clock(),
             cleanup_due_at = clock() + $3
         FROM closed WHERE id = closed.user_id AND deleted_at IS NULL",
        user,
        generated_name,
        DELETION_LEASE as _
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Leases the deleted or suspended users whose cleanup is due.
pub async fn lease_deletions(db: impl PgExecutor<'_>, limit: i64) -> Result<Vec<Uuid>> {
    let users = sqlx::query_scalar!(
        "UPDATE users SET cleanup_due_at = clock() + $2
         WHERE id = ANY(ARRAY(
             SELECT id FROM users WHERE cleanup_due_at <= clock()
             ORDER BY cleanup_due_at LIMIT $1 FOR NO KEY UPDATE SKIP LOCKED
         ))
         RETURNING id",
        limit,
        DELETION_LEASE as _
    );
    Ok(users.fetch_all(db).await?)
}

pub async fn is_deleted(db: impl PgExecutor<'_>, user: Uuid) -> Result<bool> {
    let found = sqlx::query!("SELECT id FROM users WHERE id = $1 AND deleted_at IS NOT NULL", user);
    Ok(found.fetch_optional(db).await?.is_some())
}

pub async fn finish_deletion(db: impl PgExecutor<'_>, user: Uuid) -> Result<()> {
    sqlx::query!("UPDATE users SET cleanup_due_at = NULL WHERE id = $1", user).execute(db).await?;
    Ok(())
}
