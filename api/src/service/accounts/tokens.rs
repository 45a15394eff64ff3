//! Personal tokens, for scripts and third-party clients.

use std::sync::Arc;

use chrono::TimeDelta;
use sqlx::PgPool;
use uuid::Uuid;

use super::credentials::{Caller, Credentials, PersonalToken, Scope};
use super::user_lock::lock_caller;
use crate::repo::accounts::credentials::CredentialKey;
pub use crate::repo::accounts::tokens::Token;
use crate::repo::accounts::tokens::{self, NewToken};
use crate::service::{Error, Page, PageRequest, Result};

const MAX_TOKENS: usize = 50;

pub struct Tokens {
    pool: PgPool,
    credentials: Arc<Credentials>,
}

impl Tokens {
    pub(in crate::service) fn new(pool: &PgPool, credentials: &Arc<Credentials>) -> Self {
        Self { pool: pool.clone(), credentials: credentials.clone() }
    }

    /// Creates a personal token, and returns its row and its text. The text is not stored.
    pub async fn create(
        &self,
        caller: Caller,
        name: &str,
        scopes: &[Scope],
        lifetime: Option<TimeDelta>,
    ) -> Result<(Token, String)> {
        let key = CredentialKey { user: caller.user(), id: Uuid::now_v7() };
        let secret = PersonalToken::generate(key);
        let scopes = scopes.iter().copied().chain([Scope::Read]).collect();
        let new =
            NewToken { key, name, scopes, secret_hash: secret.secret_hash(), lifetime, app: None };

        let mut transaction = self.pool.begin().await?;
        lock_caller(&mut transaction, caller).await?;
        if tokens::list(&mut *transaction, caller.user()).await?.len() >= MAX_TOKENS {
            return Err(Error::limit(
                ("tokens", MAX_TOKENS),
                "You already have 50 tokens. Revoke one first.",
            ));
        }
        let token = tokens::create(&mut *transaction, new).await?;
        transaction.commit().await?;
        Ok((token, secret.to_string()))
    }

    pub async fn list(
        &self,
        caller: Caller,
        request: PageRequest<Uuid>,
    ) -> Result<Page<Token, Uuid>> {
        Ok(request.newest_first(tokens::list(&self.pool, caller.user()).await?, |token| token.id))
    }

    pub async fn revoke(&self, caller: Caller, id: Uuid) -> Result<()> {
        if tokens::list(&self.pool, caller.user()).await?.iter().all(|token| token.id != id) {
            return Err(Error::NotFound("token"));
        }
        self.credentials.end(CredentialKey { user: caller.user(), id }).await
    }
}
