//! Personal tokens: the credentials that have a name, scopes and a secret.

use chrono::TimeDelta;
use sevens_domain::{Time, keywords};
use uuid::Uuid;

use super::{CredentialKey, Repo, Result};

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

    /// A word from a later version grants nothing here.
    pub(super) fn from_words(words: &[String]) -> Self {
        words.iter().filter_map(|word| word.parse().ok()).collect()
    }

    fn words(self) -> Vec<String> {
        Scope::ALL.iter().filter(|&&scope| self.contains(scope)).map(Scope::to_string).collect()
    }
}

impl FromIterator<Scope> for Scopes {
    fn from_iter<I: IntoIterator<Item = Scope>>(scopes: I) -> Self {
        Self(scopes.into_iter().fold(0, |bits, scope| bits | 1 << scope as u8))
    }
}

pub struct NewToken<'a> {
    pub key: CredentialKey,
    pub name: &'a str,
    pub scopes: Scopes,
    pub secret_hash: [u8; 32],
    pub lifetime: Option<TimeDelta>,
}

pub struct Token {
    pub id: Uuid,
    pub name: String,
    pub scopes: Vec<String>,
    pub created_at: Time,
    pub expires_at: Option<Time>,
}

impl Repo {
    /// `None` if the user already has `limit`.
    pub async fn create_token(&self, new: NewToken<'_>, limit: i64) -> Result<Option<Token>> {
        let mut transaction = self.pool.begin().await?;
        super::users::lock(&mut transaction, new.key.user).await?;
        let token = sqlx::query_as!(
            Token,
            r#"INSERT INTO credentials (user_id, id, name, scopes, secret_hash, expires_at)
               SELECT $1, $2, $3, $4, $5, clock() + $6
               WHERE (SELECT count(name) FROM credentials WHERE user_id = $1) < $7
               RETURNING id, name AS "name!", scopes AS "scopes!", created_at, expires_at"#,
            new.key.user,
            new.key.id,
            new.name,
            &new.scopes.words(),
            &new.secret_hash,
            new.lifetime as _,
            limit
        )
        .fetch_optional(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(token)
    }

    /// Newest first.
    pub async fn tokens(&self, user: Uuid) -> Result<Vec<Token>> {
        let tokens = sqlx::query_as!(
            Token,
            r#"SELECT id, name AS "name!", scopes AS "scopes!", created_at, expires_at
               FROM credentials WHERE user_id = $1 AND name IS NOT NULL ORDER BY id DESC"#,
            user
        );
        Ok(tokens.fetch_all(&self.pool).await?)
    }
}
