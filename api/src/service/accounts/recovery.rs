//! Account recovery. A user who has lost their password or their device can sign in with a recovery
//! code or a mailed link.

use std::sync::Arc;

use sqlx::PgPool;
use uuid::Uuid;

use super::codes::{self, CodeHash};
use super::credentials::{Caller, Credentials};
use super::lock_out::{Tokens, lock_out};
use super::passwords::{Hasher, NewPassword, Password, check_password};
use super::sessions::{LIFETIME, Session, Sessions, require_unsuspended};
use super::user_lock::lock_caller;
use crate::repo::accounts::credentials::CredentialKey;
use crate::repo::accounts::emails::{self, Purpose};
use crate::repo::accounts::{passwords, recovery, sessions};
use crate::service::{Error, Result};

pub struct Recovery {
    pool: PgPool,
    hasher: Arc<Hasher>,
    credentials: Arc<Credentials>,
    sessions: Arc<Sessions>,
}

impl Recovery {
    pub(in crate::service) fn new(
        pool: &PgPool,
        hasher: &Arc<Hasher>,
        credentials: &Arc<Credentials>,
        sessions: &Arc<Sessions>,
    ) -> Self {
        let (hasher, credentials) = (hasher.clone(), credentials.clone());
        Self { pool: pool.clone(), hasher, credentials, sessions: sessions.clone() }
    }

    /// Creates a code that replaces the caller's previous code. Only a guest may omit the password.
    pub async fn create_code(&self, caller: Caller, password: Option<Password>) -> Result<String> {
        let hash = check_password(&self.pool, &self.hasher, caller.user(), password).await?;
        let (code, CodeHash(code_hash)) = codes::generate();
        let mut db = self.pool.begin().await?;
        lock_caller(&mut db, caller).await?;
        if !recovery::replace(&mut *db, caller.user(), hash.as_deref(), &code_hash).await? {
            return Err(Error::InvalidCredentials("`password` is wrong."));
        }
        db.commit().await?;
        Ok(code)
    }

    /// Signs in with a recovery code, or the code of a mailed link. A recovery code stays valid afterwards, so
    /// a request whose response was lost can be retried. A mailed code is used up, unless the request fails.
    pub async fn sign_in(
        &self,
        CodeHash(code_hash): CodeHash,
        new_password: Option<NewPassword>,
        tokens: Tokens,
    ) -> Result<Session> {
        // Hash the password before taking any lock, because hashing may have to wait in a queue.
        let new_hash = match new_password {
            Some(password) => Some(self.hasher.hash(password).await?),
            None => None,
        };
        let mut transaction = self.pool.begin().await?;
        let mut owner = recovery::lock_owner(&mut transaction, &code_hash).await?;
        if owner.is_none() {
            owner = emails::use_code(&mut transaction, Purpose::SignIn, &code_hash).await?;
            if let Some(user) = owner {
                emails::confirm(&mut *transaction, user).await?;
            }
        }
        let user = owner.ok_or(Error::InvalidCredentials(
            "The code is wrong, or a newer code or a change of password has ended it. A mailed one works once, for 15 minutes.",
        ))?;
        require_unsuspended(&mut *transaction, user).await?;
        let mut ended = vec![];
        if let Some(hash) = new_hash {
            if passwords::password_hash(&mut *transaction, user).await?.is_none() {
                let expected = "none for a guest, who registers to get a password";
                return Err(Error::expected("new_password", expected));
            }
            recovery::set_password(&mut *transaction, user, &hash, &code_hash).await?;
            ended = lock_out(&mut transaction, user, None, tokens).await?;
        }
        let session = CredentialKey { user, id: Uuid::now_v7() };
        sessions::insert(&mut *transaction, session, LIFETIME).await?;
        transaction.commit().await?;
        self.credentials.note_ended(&ended);
        self.sessions.issue_tokens(session, 0).await
    }
}
