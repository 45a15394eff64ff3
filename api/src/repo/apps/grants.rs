//! A user's grant to an app is the set of their personal tokens that name that app.

use sevens_domain::Time;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;
use crate::repo::accounts::credentials::{CredentialKey, Scopes};

pub struct Grant {
    pub app: Uuid,
    /// Every scope that any of the grant's tokens has.
    pub scopes: Scopes,
    /// When the grant's oldest token was created.
    pub created_at: Time,
    /// When the last of the grant's tokens expires.
    pub expires_at: Time,
}

/// The user's unexpired grants, by descending app id.
pub async fn of_user(db: impl PgExecutor<'_>, user: Uuid) -> Result<Vec<Grant>> {
    let grants = sqlx::query!(
        r#"SELECT app_id AS "app!", array_agg(scope) AS "scopes!", min(created_at) AS "created_at!",
                  max(expires_at) AS "expires_at!"
           FROM credentials, unnest(scopes) AS scope
           WHERE user_id = $1 AND app_id IS NOT NULL AND expires_at > clock()
           GROUP BY app_id ORDER BY app_id DESC"#,
        user
    )
    .map(|row| Grant {
        app: row.app,
        scopes: Scopes::from_words(&row.scopes),
        created_at: row.created_at,
        expires_at: row.expires_at,
    });
    Ok(grants.fetch_all(db).await?)
}

/// Up to `limit` of the users who have an unexpired grant to an app and are not suspended.
pub async fn users_of(db: impl PgExecutor<'_>, app: Uuid, limit: i64) -> Result<Vec<Uuid>> {
    let users = sqlx::query_scalar!(
        "SELECT DISTINCT user_id FROM credentials WHERE app_id = $1 AND expires_at > clock()
           AND user_id NOT IN (SELECT id FROM users WHERE suspended_at IS NOT NULL)
         ORDER BY user_id LIMIT $2",
        app,
        limit
    );
    Ok(users.fetch_all(db).await?)
}

/// Deletes all but the newest `kept` of a user's tokens for an app, and returns the deleted keys.
pub async fn delete_tokens(
    db: impl PgExecutor<'_>,
    user: Uuid,
    app: Uuid,
    kept: i64,
) -> Result<Vec<CredentialKey>> {
    let ended = sqlx::query_as!(
        CredentialKey,
        r#"DELETE FROM credentials WHERE user_id = $1 AND id IN (
               SELECT id FROM credentials WHERE (user_id, app_id) = ($1, $2) ORDER BY id DESC OFFSET $3
           )
           RETURNING user_id AS "user", id"#,
        user,
        app,
        kept
    );
    Ok(ended.fetch_all(db).await?)
}

/// Deletes a token if it has this secret and was granted to this app, and returns whether it did.
pub async fn delete_token(
    db: impl PgExecutor<'_>,
    key: CredentialKey,
    secret_hash: [u8; 32],
    app: Uuid,
) -> Result<bool> {
    let delete = sqlx::query!(
        "DELETE FROM credentials WHERE (user_id, id, secret_hash, app_id) = ($1, $2, $3, $4)",
        key.user,
        key.id,
        &secret_hash,
        app
    );
    Ok(delete.execute(db).await?.rows_affected() == 1)
}

/// Deletes a user's authorization codes and the device codes that the user has answered, for one app or for
/// all apps. Returns whether there were any. The user's row must be locked.
pub async fn delete_codes(db: impl PgExecutor<'_>, user: Uuid, app: Option<Uuid>) -> Result<bool> {
    let found = sqlx::query_scalar!(
        r#"WITH codes AS (
               DELETE FROM authorization_codes WHERE user_id = $1 AND app_id = coalesce($2, app_id)
               RETURNING 1
           ), device AS (
               DELETE FROM device_codes WHERE user_id = $1 AND app_id = coalesce($2, app_id) RETURNING 1
           )
           SELECT EXISTS (TABLE codes UNION ALL TABLE device) AS "found!""#,
        user,
        app
    );
    Ok(found.fetch_one(db).await?)
}
