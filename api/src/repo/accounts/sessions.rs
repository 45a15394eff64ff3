//! Sessions: the credentials that come from signing in.

use chrono::TimeDelta;
use sqlx::PgExecutor;
use uuid::Uuid;

use super::credentials::CredentialKey;
use crate::repo::Result;

/// Creates the session if `checked_hash` is still the user's password hash, and returns whether the
/// session was created. `FOR SHARE` makes a concurrent password change wait, so that the password
/// change sees the new session and ends it.
pub async fn create(
    db: impl PgExecutor<'_>,
    session: CredentialKey,
    checked_hash: &str,
    lifetime: TimeDelta,
) -> Result<bool> {
    let insert = sqlx::query!(
        "INSERT INTO credentials (user_id, id, expires_at)
         SELECT id, $2, clock() + $4 FROM users WHERE id = $1 AND password_hash = $3 FOR SHARE",
        session.user,
        session.id,
        checked_hash,
        lifetime as _
    );
    Ok(insert.execute(db).await?.rows_affected() == 1)
}

/// Inserts a session. The caller must have locked or created the user's row in this transaction.
pub async fn insert(
    db: impl PgExecutor<'_>,
    session: CredentialKey,
    lifetime: TimeDelta,
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO credentials (user_id, id, expires_at) VALUES ($1, $2, clock() + $3)",
        session.user,
        session.id,
        lifetime as _
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Extends an unexpired session, unless a refresh token newer than `generation` has been used. Returns
/// whether the session was extended.
pub async fn renew(
    db: impl PgExecutor<'_>,
    session: CredentialKey,
    generation: i32,
    lifetime: TimeDelta,
) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE credentials SET generation = $3, expires_at = clock() + $4
         WHERE (user_id, id) = ($1, $2) AND generation <= $3 AND expires_at > clock()",
        session.user,
        session.id,
        generation,
        lifetime as _
    );
    Ok(update.execute(db).await?.rows_affected() == 1)
}

/// Deletes all of a user's sessions except `keep`, and returns their keys.
pub async fn delete_others(
    db: impl PgExecutor<'_>,
    user: Uuid,
    keep: Option<Uuid>,
) -> Result<Vec<CredentialKey>> {
    let ended = sqlx::query_as!(
        CredentialKey,
        r#"DELETE FROM credentials WHERE user_id = $1 AND name IS NULL AND id IS DISTINCT FROM $2
           RETURNING user_id AS "user", id"#,
        user,
        keep
    );
    Ok(ended.fetch_all(db).await?)
}
