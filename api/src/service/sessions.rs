//! Signing in, and staying signed in.

use chrono::TimeDelta;
use sevens_domain::text::FromText;
use uuid::Uuid;

use super::jwt::Kind;
use super::{Caller, Error, Me, Password, Result, Service, Username};
use crate::repo::CredentialKey;

pub struct Session {
    pub me: Me,
    pub access_token: String,
    pub expires_in: TimeDelta,
    pub refresh_token: String,
}

impl Service {
    pub async fn sign_in(&self, username: &str, password: Password) -> Result<Session> {
        let wrong = Error::InvalidCredentials("The username or the password is wrong.");
        let found = match Username::from_text(username) {
            Some(name) => self.repo.password_of(name.as_str()).await?,
            None => None,
        };
        let right = self.hasher.verify(password, found.as_ref().map(|(_, hash)| &**hash)).await?;
        let Some((user, hash)) = found.filter(|_| right) else { return Err(wrong) };

        let session = CredentialKey { user, id: Uuid::now_v7() };
        if !self.repo.create_session(session, &hash, Kind::Refresh.lifetime()).await? {
            return Err(wrong);
        }
        self.issue(session, 0).await
    }

    /// A refresh token works until one issued from it has been used. Using it after that means
    /// that two parties hold the session, so it is ended for both.
    pub async fn refresh(&self, refresh_token: &str) -> Result<Session> {
        let (session, generation) = self.signer.verify(Kind::Refresh, refresh_token.trim())?;
        if !self.repo.renew_session(session, generation, Kind::Refresh.lifetime()).await? {
            self.end_credential(session).await?;
            return Err(Error::Unauthenticated);
        }
        self.issue(session, generation.saturating_add(1)).await
    }

    pub async fn sign_out(&self, caller: Caller) -> Result<()> {
        self.end_credential(caller.credential).await
    }

    pub(super) async fn issue(&self, session: CredentialKey, generation: i32) -> Result<Session> {
        Ok(Session {
            me: self.repo.me(session.user).await?,
            access_token: self.signer.sign(Kind::Access, session, generation)?,
            expires_in: Kind::Access.lifetime(),
            refresh_token: self.signer.sign(Kind::Refresh, session, generation)?,
        })
    }
}
