use std::sync::Arc;

use chrono::TimeDelta;
use sevens_domain::text::FromText;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use super::credentials::{Caller, Credentials, Signer, TokenKind};
use super::passwords::{Hasher, Password};
use super::user_lock::lock_caller;
use crate::repo::accounts::credentials::CredentialKey;
use crate::repo::accounts::passwords;
use crate::repo::accounts::sessions;
use crate::repo::accounts::users::{self, Me};
use crate::repo::moderation;
use crate::service::names::Username;
use crate::service::{Error, Result};

/// How long a session lasts after its last refresh.
pub(in crate::service) const LIFETIME: TimeDelta = TokenKind::Refresh.lifetime();

pub struct Sessions {
    pool: PgPool,
    signer: Arc<Signer>,
    hasher: Arc<Hasher>,
    credentials: Arc<Credentials>,
}

pub struct Session {
    pub me: Me,
    pub access_token: String,
    pub expires_in: TimeDelta,
    pub refresh_token: String,
}

impl Sessions {
    pub(in crate::service) fn new(
        pool: &PgPool,
        signer: &Arc<Signer>,
        hasher: &Arc<Hasher>,
        credentials: &Arc<Credentials>,
    ) -> Self {
        let (signer, hasher, credentials) = (signer.clone(), hasher.clone(), credentials.clone());
        Self { pool: pool.clone(), signer, hasher, credentials }
    }

    pub async fn sign_in(
        &self,
        username: &str,
        password: Password,
        allow_suspended: bool,
    ) -> Result<Session> {
        let wrong = Error::InvalidCredentials("The username or the password is wrong.");
        let found = match Username::from_text(username) {
            Some(name) => passwords::password_of(&self.pool, name.as_str()).await?,
            None => None,
        };
        let right = self.hasher.verify(password, found.as_ref().map(|(_, hash)| &**hash)).await?;
        let Some((user, hash)) = found.filter(|_| right) else { return Err(wrong) };
        if !allow_suspended {
            require_unsuspended(&self.pool, user).await?;
        }

        let session = CredentialKey { user, id: Uuid::now_v7() };
        if !sessions::create(&self.pool, session, &hash, LIFETIME).await? {
            return Err(wrong);
        }
        self.issue_tokens(session, 0).await
    }

    /// Exchanges a refresh token for new tokens. A refresh token stays valid until the next refresh
    /// token has been used. If the older token is used after that, two parties must hold the
    /// session, so the session is ended for both.
    pub async fn refresh(&self, refresh_token: &str) -> Result<Session> {
        let (session, generation) = self.signer.verify(TokenKind::Refresh, refresh_token.trim())?;
        require_unsuspended(&self.pool, session.user).await?;
        if !sessions::renew(&self.pool, session, generation, LIFETIME).await? {
            self.credentials.end(session).await?;
            return Err(Error::Unauthenticated);
        }
        self.issue_tokens(session, generation.saturating_add(1)).await
    }

    pub async fn sign_out(&self, caller: Caller) -> Result<()> {
        self.credentials.end(caller.credential()).await
    }

    pub async fn sign_out_others(&self, caller: Caller) -> Result<()> {
        let own_session = Some(caller.credential().id);
        let mut db = self.pool.begin().await?;
        lock_caller(&mut db, caller).await?;
        let ended = sessions::delete_others(&mut *db, caller.user(), own_session).await?;
        db.commit().await?;
        self.credentials.note_ended(&ended);
        Ok(())
    }

    pub(in crate::service) async fn issue_tokens(
        &self,
        key: CredentialKey,
        generation: i32,
    ) -> Result<Session> {
        Ok(Session {
            me: users::me(&self.pool, key.user).await?,
            access_token: self.signer.sign(TokenKind::Access, key, generation)?,
            expires_in: TokenKind::Access.lifetime(),
            refresh_token: self.signer.sign(TokenKind::Refresh, key, generation)?,
        })
    }
}

pub(in crate::service) async fn require_unsuspended(
    db: impl PgExecutor<'_>,
    user: Uuid,
) -> Result<()> {
    moderation::suspension(db, user).await?.map_or(Ok(()), |it| Err(Error::Suspended(it.reason)))
}
