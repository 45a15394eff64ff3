//! Users' password hashes.

use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;

/// The user's password hash. `None` for a guest or a bot account, which have no password.
pub async fn password_hash(db: impl PgExecutor<'_>, user: Uuid) -> Result<Option<String>> {
    let hash = sqlx::query_scalar!("SELECT password_hash FROM users WHERE id = $1", user);
    Ok(hash.fetch_one(db).await?)
}

/// The id and password hash of the registered user with this name.
pub async fn password_of(
    db: impl PgExecutor<'_>,
    username: &str,
) -> Result<Option<(Uuid, String)>> {
    let row = sqlx::query!(
        r#"SELECT id, password_hash FROM users WHERE lower(username COLLATE "C") = $1"#,
        username.to_ascii_lowercase()
    );
    let row = row.fetch_optional(db).await?;
    Ok(row.and_then(|row| Some((row.id, row.password_hash?))))
}

/// Registers the user if they are still a guest. Returns false if nothing was changed.
pub async fn register_guest(
    db: impl PgExecutor<'_>,
    user: Uuid,
    username: &str,
    hash: &str,
) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE users SET username = $2, password_hash = $3, registered_at = clock()
         WHERE id = $1 AND registered_at IS NULL AND deleted_at IS NULL",
        user,
        username,
        hash
    );
    Ok(update.execute(db).await?.rows_affected() == 1)
}

/// Replaces the password if its hash is still `old_hash`, and returns whether it did. The recovery code is
/// removed too, since whoever had the old password could have created it.
pub async fn replace_password(
    db: impl PgExecutor<'_>,
    user: Uuid,
    old_hash: &str,
    new_hash: &str,
) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE users SET password_hash = $3, recovery_hash = NULL WHERE id = $1 AND password_hash = $2",
        user,
        old_hash,
        new_hash
    );
    Ok(update.execute(db).await?.rows_affected() == 1)
}
