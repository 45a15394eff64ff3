//! What sessions and personal tokens have in common. Both are rows of `credentials`.

use sevens_domain::keywords;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::repo::Result;
use crate::repo::db::rows::column;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct CredentialKey {
    pub user: Uuid,
    pub id: Uuid,
}

/// A session or a personal token. Only a personal token has scopes and a secret.
#[derive(Debug, Clone, Copy)]
pub struct Credential {
    pub expired: bool,
    /// Whether the credential's user is suspended, or the credential was granted to an app whose
    /// owner is suspended.
    pub suspended: bool,
    /// Whether the credential was created after its user was suspended. A suspended user can create
    /// a credential only by signing in with their password.
    pub made_in_suspension: bool,
    pub scopes: Option<Scopes>,
    pub secret_hash: Option<[u8; 32]>,
    /// If the credential belongs to a bot account, the owner of the bot account.
    pub owner: Option<Uuid>,
}

impl Credential {
    pub const fn works(&self) -> bool {
        !self.expired && !self.suspended
    }
}

keywords! {
    pub enum Scope {
        Read = "read",
        Play = "play",
        Stake = "stake",
        Webhooks = "webhooks",
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Scopes(u8);

impl Scopes {
    pub const fn contains(self, scope: Scope) -> bool {
        self.0 & 1 << scope as u8 != 0
    }

    /// Parses stored scope names. An unknown name, which a later version of the server may have stored, is
    /// ignored and grants nothing.
    pub(in crate::repo) fn from_words(words: &[String]) -> Self {
        words.iter().filter_map(|word| word.parse().ok()).collect()
    }

    pub fn words(self) -> Vec<String> {
        Scope::ALL.iter().filter(|&&scope| self.contains(scope)).map(Scope::to_string).collect()
    }
}

impl FromIterator<Scope> for Scopes {
    fn from_iter<I: IntoIterator<Item = Scope>>(scopes: I) -> Self {
        Self(scopes.into_iter().fold(0, |bits, scope| bits | 1 << scope as u8))
    }
}

pub async fn delete(db: impl PgExecutor<'_>, key: CredentialKey) -> Result<()> {
    sqlx::query!("DELETE FROM credentials WHERE (user_id, id) = ($1, $2)", key.user, key.id)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn exists(db: impl PgExecutor<'_>, key: CredentialKey) -> Result<bool> {
    let found =
        sqlx::query!("SELECT id FROM credentials WHERE (user_id, id) = ($1, $2)", key.user, key.id);
    Ok(found.fetch_optional(db).await?.is_some())
}

/// Reads the credential for each key, in order. A key that matches no credential gives `None`.
pub async fn read(
    db: &mut PgConnection,
    keys: &[CredentialKey],
) -> Result<Vec<Option<Credential>>> {
    let rows = sqlx::query!(
        r#"SELECT created_at IS NOT NULL AS "exists!", expires_at <= clock() AS expired,
                  scopes AS "scopes?", secret_hash AS "secret_hash?: [u8; 32]",
                  is_suspended_app(app_id) AS app_suspended,
                  (SELECT (owner_id, credentials.created_at > suspended_at) FROM users
                   WHERE users.id = asked.user_id) AS "user: (Option<Uuid>, Option<bool>)"
           FROM unnest($1::uuid[], $2::uuid[]) WITH ORDINALITY AS asked (user_id, id, n)
           LEFT JOIN credentials USING (user_id, id)
           ORDER BY n"#,
        &column(keys, |key| key.user),
        &column(keys, |key| key.id)
    )
    .map(|row| {
        let (scopes, secret_hash) =
            (row.scopes.as_deref().map(Scopes::from_words), row.secret_hash);
        let (expired, (owner, is_later)) =
            (row.expired == Some(true), row.user.unwrap_or_default());
        let suspended = is_later.is_some() || row.app_suspended == Some(true);
        let made_in_suspension = is_later == Some(true);
        row.exists.then_some(Credential {
            expired,
            suspended,
            made_in_suspension,
            scopes,
            secret_hash,
            owner,
        })
    });
    Ok(rows.fetch_all(db).await?)
}

/// Deletes all of a user's sessions and personal tokens except `keep`, and returns their keys.
pub async fn delete_all(
    db: impl PgExecutor<'_>,
    user: Uuid,
    keep: Option<Uuid>,
) -> Result<Vec<CredentialKey>> {
    let ended = sqlx::query_as!(
        CredentialKey,
        r#"DELETE FROM credentials WHERE user_id = $1 AND id IS DISTINCT FROM $2
           RETURNING user_id AS "user", id"#,
        user,
        keep
    );
    Ok(ended.fetch_all(db).await?)
}
