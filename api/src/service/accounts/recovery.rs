//! Recovery codes: the way back in for someone who has lost their password or their device.

use std::sync::Arc;

use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use sha2::{Digest, Sha256};
use sqlx::PgPool;
use uuid::Uuid;

use super::credentials::{Caller, Credentials};
use super::lock_out::{Tokens, lock_out};
use super::passwords::{Hasher, NewPassword, Password};
use super::sessions::{LIFETIME, Session, Sessions, require_unsuspended};
use super::user_lock::lock_caller;
use crate::repo::accounts::credentials::CredentialKey;
use crate::repo::accounts::{recovery, sessions, users};
use crate::service::names::{random_code, read_code};
use crate::service::{Error, Result};

/// Six groups of four characters hold 120 random bits, so a fast hash is enough for a stored code.
const GROUPS: usize = 6;
const GROUP_LENGTH: usize = 4;

/// The SHA-256 of a submitted recovery code.
pub struct RecoveryCode([u8; 32]);

impl RecoveryCode {
    fn new(text: &str) -> Self {
        Self(Sha256::digest(read_code(text)).into())
    }
}

impl FromText for RecoveryCode {
    const EXPECTED: &str = "a recovery code";

    fn from_text(text: &str) -> Option<Self> {
        Some(Self::new(text))
    }
}

parsed_from_text!(RecoveryCode);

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
        let wrong = Error::InvalidCredentials("`password` is wrong.");
        let hash = users::password_hash(&self.pool, caller.user()).await?;
        if hash.is_some() {
            let missing = || Error::invalid("password", "missing, expected your password");
            if !self.hasher.verify(password.ok_or_else(missing)?, hash.as_deref()).await? {
                return Err(wrong);
            }
        }
        let code = [(); GROUPS].map(|()| random_code(GROUP_LENGTH)).join("-");
        let RecoveryCode(code_hash) = RecoveryCode::new(&code);
        let mut db = self.pool.begin().await?;
        lock_caller(&mut db, caller).await?;
        if !recovery::replace(&mut *db, caller.user(), hash.as_deref(), &code_hash).await? {
            return Err(wrong);
        }
        db.commit().await?;
        Ok(code)
    }

    /// Signs in with a recovery code. The code stays valid afterwards, so a request whose response was lost
    /// can be retried.
    pub async fn sign_in(
        &self,
        RecoveryCode(code_hash): RecoveryCode,
        new_password: Option<NewPassword>,
        tokens: Tokens,
    ) -> Result<Session> {
        // Hashing can wait in a queue, so it comes before any lock is taken.
        let new_hash = match new_password {
            Some(password) => Some(self.hasher.hash(password).await?),
            None => None,
        };
        let mut transaction = self.pool.begin().await?;
        let owner = recovery::lock_owner(&mut transaction, &code_hash).await?.ok_or(
            Error::InvalidCredentials(
                "The code is wrong, or a newer code or a change of password has ended it.",
            ),
        )?;
        require_unsuspended(&mut *transaction, owner.id).await?;
        let mut ended = vec![];
        if let Some(hash) = new_hash {
            if owner.is_guest {
                let expected = "none for a guest, who registers to get a password";
                return Err(Error::expected("new_password", expected));
            }
            recovery::set_password(&mut *transaction, owner.id, &hash).await?;
            ended = lock_out(&mut transaction, owner.id, None, tokens).await?;
        }
        let session = CredentialKey { user: owner.id, id: Uuid::now_v7() };
        sessions::insert(&mut *transaction, session, LIFETIME).await?;
        transaction.commit().await?;
        self.credentials.note_ended(&ended);
        self.sessions.issue_tokens(session, 0).await
    }
}
