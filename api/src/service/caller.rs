//! Who is calling, and what they may do.

use std::time::Instant;

use uuid::Uuid;

use super::jwt::Kind;
use super::tokens::TokenText;
use super::{Error, Result, Scope, Service};
use crate::repo::{Credential, CredentialKey, Scopes};

/// Someone who has proved who they are.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    pub(super) credential: CredentialKey,
    /// A personal token's. A session may do everything.
    scopes: Option<Scopes>,
}

impl Caller {
    pub fn user(&self) -> Uuid {
        self.credential.user
    }

    pub fn may(&self, scope: Scope) -> bool {
        self.scopes.is_none_or(|scopes| scopes.contains(scope))
    }

    pub fn require(self, scope: Scope) -> Result<Self> {
        if self.may(scope) { Ok(self) } else { Err(Error::MissingScope(scope)) }
    }

    pub fn require_session(self) -> Result<Self> {
        if self.token().is_none() { Ok(self) } else { Err(Error::NeedsSession) }
    }

    /// The id of the personal token that they are using.
    pub(super) fn token(&self) -> Option<Uuid> {
        self.scopes.map(|_| self.credential.id)
    }
}

impl Service {
    /// Takes an access token or a personal token.
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        let (key, offered_hash) = match TokenText::parse(token) {
            Some(personal) => (personal.key, Some(personal.secret_hash())),
            None => (self.signer.verify(Kind::Access, token)?.0, None),
        };
        match self.credential(key).await?.filter(|found| found.secret_hash == offered_hash) {
            None => Err(Error::Unauthenticated),
            Some(Credential { expired: true, .. }) => Err(Error::TokenExpired),
            Some(Credential { scopes, .. }) => Ok(Caller { credential: key, scopes }),
        }
    }

    /// For work that goes on long after its caller was let in.
    pub(super) async fn require_still_valid(&self, caller: Caller) -> Result<()> {
        let live = self.credential(caller.credential).await?.filter(|found| !found.expired);
        live.map(drop).ok_or(Error::Unauthenticated)
    }

    async fn credential(&self, key: CredentialKey) -> Result<Option<Credential>> {
        if let Some(answer) = self.recent_credentials.recall(key) {
            return Ok(answer);
        }
        let asked_at = Instant::now();
        let answer = self.repo.credential(key).await?;
        self.recent_credentials.remember(key, asked_at, answer);
        Ok(answer)
    }

    pub(super) async fn end_credential(&self, key: CredentialKey) -> Result<()> {
        self.repo.delete_credential(key).await?;
        self.recent_credentials.end([key]);
        Ok(())
    }
}
