//! Recovery codes, of which only the hashes are stored.

use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::repo::Result;

/// Replaces the user's recovery code, if their password hash is still `checked_password`. Returns whether the
/// code was replaced.
pub async fn replace(
    db: impl PgExecutor<'_>,
    user: Uuid,
    checked_password: Option<&str>,
    code_hash: &[u8],
) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE users SET recovery_hash = $3
         WHERE id = $1 AND password_hash IS NOT DISTINCT FROM $2 AND deleted_at IS NULL",
        user,
        checked_password,
        code_hash
    );
    Ok(update.execute(db).await?.rows_affected() == 1)
}

/// Finds the user who has this recovery code, and locks the user's row. The lock makes a concurrent
/// password change wait, so that the password change sees and ends the session that the caller
/// creates.
pub async fn lock_owner(db: &mut PgConnection, code_hash: &[u8]) -> Result<Option<Uuid>> {
    let owner = sqlx::query_scalar!(
        "SELECT id FROM users WHERE recovery_hash = $1 AND deleted_at IS NULL FOR NO KEY UPDATE",
        code_hash
    );
    Ok(owner.fetch_optional(db).await?)
}

/// Sets the password during a recovery. The user's recovery code is kept only if its hash is
/// `used_code`, meaning that it was used for this recovery. Any other code is deleted, because
/// whoever had the old password could have created it.
pub async fn set_password(
    db: impl PgExecutor<'_>,
    user: Uuid,
    hash: &str,
    used_code: &[u8],
) -> Result<()> {
    sqlx::query!(
        "UPDATE users SET password_hash = $2, recovery_hash = CASE WHEN recovery_hash = $3 THEN recovery_hash END
         WHERE id = $1",
        user,
        hash,
        used_code
    )
        .execute(db)
        .await?;
    Ok(())
}
