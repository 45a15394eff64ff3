use sevens_domain::stats::Pool;
use uuid::Uuid;

use crate::repo::accounts::credentials::{Credential, CredentialKey, Scope, Scopes};
use crate::service::{Error, Result};

/// An authenticated user.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    credential: CredentialKey,
    /// A personal token's scopes. A session has `None`, and may do everything.
    scopes: Option<Scopes>,
    /// The user who runs this account, if it is a bot account.
    owner: Option<Uuid>,
    suspended: bool,
}

impl Caller {
    pub(super) const fn new(credential: CredentialKey, found: Credential) -> Self {
        Self { credential, scopes: found.scopes, owner: found.owner, suspended: found.suspended }
    }

    /// A suspended caller may only export their data, delete their account or sign out.
    pub const fn is_suspended(&self) -> bool {
        self.suspended
    }

    pub const fn user(&self) -> Uuid {
        self.credential.user
    }

    /// The user whose rate limits and quotas are charged. For a bot account that is its owner, so that
    /// creating bots does not increase the owner's share of the server.
    pub fn payer(&self) -> Uuid {
        self.owner.unwrap_or(self.user())
    }

    pub const fn pool(&self) -> Pool {
        if self.owner.is_some() { Pool::Bots } else { Pool::People }
    }

    pub fn may(&self, scope: Scope) -> bool {
        self.scopes.is_none_or(|scopes| scopes.contains(scope))
    }

    pub fn require(&self, scope: Scope) -> Result<()> {
        if self.may(scope) { Ok(()) } else { Err(Error::MissingScope(scope)) }
    }

    pub const fn is_session(&self) -> bool {
        self.scopes.is_none()
    }

    pub fn require_session(&self) -> Result<()> {
        if self.is_session() { Ok(()) } else { Err(Error::NeedsSession) }
    }

    pub(in crate::service) const fn credential(&self) -> CredentialKey {
        self.credential
    }

    /// The id of the caller's personal token, or `None` for a session.
    pub(in crate::service) fn token(&self) -> Option<Uuid> {
        self.scopes.map(|_| self.credential.id)
    }
}
