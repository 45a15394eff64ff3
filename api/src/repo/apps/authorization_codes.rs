//! OAuth authorization codes. A code may be changed only while its user's row is locked.

use chrono::TimeDelta;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;
use crate::repo::accounts::credentials::Scopes;

pub struct Approval {
    pub app: Uuid,
    pub user: Uuid,
    pub scopes: Scopes,
    pub redirect_uri: Option<String>,
    pub challenge: String,
}

pub struct AuthorizationCode {
    pub approval: Approval,
    pub expired: bool,
    /// The token that the code was exchanged for, once it is used.
    pub token: Option<Uuid>,
}

/// Stores a new authorization code, and deletes the user's earlier codes except for the newest `kept`.
pub async fn create(
    db: impl PgExecutor<'_>,
    code_hash: [u8; 32],
    approval: &Approval,
    lifetime: TimeDelta,
    kept: i64,
) -> Result<()> {
    sqlx::query!(
        "WITH oldest AS (
             DELETE FROM authorization_codes WHERE code_hash IN (
                 SELECT code_hash FROM authorization_codes WHERE user_id = $3
                 ORDER BY expires_at DESC OFFSET $8
             )
         )
         INSERT INTO authorization_codes (code_hash, app_id, user_id, expires_at, scopes, redirect_uri, challenge)
         VALUES ($1, $2, $3, clock() + $4, $5, $6, $7)",
        &code_hash,
        approval.app,
        approval.user,
        lifetime as _,
        &approval.scopes.words(),
        approval.redirect_uri,
        approval.challenge,
        kept
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn get(
    db: impl PgExecutor<'_>,
    app: Uuid,
    code_hash: [u8; 32],
) -> Result<Option<AuthorizationCode>> {
    let code = sqlx::query!(
        r#"SELECT user_id, scopes, redirect_uri, challenge, token_id, expires_at <= clock() AS "expired!"
           FROM authorization_codes WHERE (code_hash, app_id) = ($1, $2)"#,
        &code_hash,
        app
    )
    .map(|row| AuthorizationCode {
        approval: Approval {
            app,
            user: row.user_id,
            scopes: Scopes::from_words(&row.scopes),
            redirect_uri: row.redirect_uri,
            challenge: row.challenge,
        },
        expired: row.expired,
        token: row.token_id,
    });
    Ok(code.fetch_optional(db).await?)
}

pub async fn mark_used(db: impl PgExecutor<'_>, code_hash: [u8; 32], token: Uuid) -> Result<()> {
    sqlx::query!(
        "UPDATE authorization_codes SET token_id = $2 WHERE code_hash = $1",
        &code_hash,
        token
    )
    .execute(db)
    .await?;
    Ok(())
}
