//! Personal tokens: the credentials that have a name, scopes and a secret.

use chrono::TimeDelta;
use sevens_domain::Time;
use sqlx::PgExecutor;
use uuid::Uuid;

use super::credentials::{CredentialKey, Scopes};
use crate::repo::Result;

pub struct NewToken<'a> {
    pub key: CredentialKey,
    pub name: &'a str,
    pub scopes: Scopes,
    pub secret_hash: [u8; 32],
    pub lifetime: Option<TimeDelta>,
    /// The app that the token is granted to.
    pub app: Option<Uuid>,
}

pub struct Token {
    pub id: Uuid,
    pub name: String,
    pub scopes: Vec<String>,
    pub created_at: Time,
    pub expires_at: Option<Time>,
}

pub async fn create(db: impl PgExecutor<'_>, new: NewToken<'_>) -> Result<Token> {
    let token = sqlx::query_as!(
        Token,
        r#"INSERT INTO credentials (user_id, id, name, scopes, secret_hash, expires_at, app_id)
           VALUES ($1, $2, $3, $4, $5, clock() + $6, $7)
           RETURNING id, name AS "name!", scopes AS "scopes!", created_at, expires_at"#,
        new.key.user,
        new.key.id,
        new.name,
        &new.scopes.words(),
        &new.secret_hash,
        new.lifetime as _,
        new.app
    );
    Ok(token.fetch_one(db).await?)
}

/// Lists a user's personal tokens, newest first. Tokens that are granted to apps are left out.
pub async fn list(db: impl PgExecutor<'_>, user: Uuid) -> Result<Vec<Token>> {
    let tokens = sqlx::query_as!(
        Token,
        r#"SELECT id, name AS "name!", scopes AS "scopes!", created_at, expires_at
           FROM credentials WHERE user_id = $1 AND name IS NOT NULL AND app_id IS NULL ORDER BY id DESC"#,
        user
    );
    Ok(tokens.fetch_all(db).await?)
}
