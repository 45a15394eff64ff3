//! Signing in, staying signed in, and knowing who is calling.

use std::time::Instant;

use chrono::TimeDelta;
use sevens_domain::text::FromText;
use uuid::Uuid;

use super::jwt::Kind;
use super::{Error, Me, Password, Result, Service, Username};
use crate::repo::SessionKey;

/// Someone who has proved who they are.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    pub(super) session: SessionKey,
}

impl Caller {
    pub fn user(&self) -> Uuid {
        self.session.user
    }
}

pub struct Session {
    pub me: Me,
    pub access_token: String,
    pub expires_in: TimeDelta,
    pub refresh_token: String,
}

impl Service {
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        let (session, _) = self.signer.verify(Kind::Access, token)?;
        if self.is_live(session).await? {
            Ok(Caller { session })
        } else {
            Err(Error::Unauthenticated)
        }
    }

    async fn is_live(&self, session: SessionKey) -> Result<bool> {
        if let Some(live) = self.live_sessions.recall(session.id) {
            return Ok(live);
        }
        let asked_at = Instant::now();
        let live = self.repo.is_live(session).await?;
        self.live_sessions.remember(session.id, asked_at, live);
        Ok(live)
    }

    pub async fn sign_in(&self, username: &str, password: Password) -> Result<Session> {
        let wrong = Error::InvalidCredentials("The username or the password is wrong.");
        let found = match Username::from_text(username) {
            Some(name) => self.repo.password_of(name.as_str()).await?,
            None => None,
        };
        let right = self.hasher.verify(password, found.as_ref().map(|(_, hash)| &**hash)).await?;
        let Some((user, hash)) = found.filter(|_| right) else { return Err(wrong) };

        let session = SessionKey { user, id: Uuid::now_v7() };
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
            self.sign_out(Caller { session }).await?;
            return Err(Error::Unauthenticated);
        }
        self.issue(session, generation.saturating_add(1)).await
    }

    pub async fn sign_out(&self, caller: Caller) -> Result<()> {
        self.repo.end_session(caller.session).await?;
        self.live_sessions.end([caller.session.id]);
        Ok(())
    }

    pub(super) async fn issue(&self, session: SessionKey, generation: i32) -> Result<Session> {
        Ok(Session {
            me: self.repo.me(session.user).await?,
            access_token: self.signer.sign(Kind::Access, session, generation)?,
            expires_in: Kind::Access.lifetime(),
            refresh_token: self.signer.sign(Kind::Refresh, session, generation)?,
        })
    }
}
