use sevens_domain::stats::Pool;
use uuid::Uuid;

use crate::repo::accounts::credentials::{Credential, CredentialKey, Scope, Scopes};
use crate::service::{Error, Result};

/// Someone who has proved who they are.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    credential: CredentialKey,
    /// A personal token's scopes. A session has `None`, and may do everything.
    scopes: Option<Scopes>,
    /// Set for a bot account.
    owner: Option<Uuid>,
    suspended: bool,
}

impl Caller {
    pub(super) const fn new(credential: CredentialKey, found: Credential) -> Self {
        Self { credential, scopes: found.scopes, owner: found.owner, suspended: found.suspended }
    }

    /// Such a caller has signed in only to take their data or to delete their account.
    pub const fn is_suspended(&self) -> bool {
        self.suspended
    }

    pub const fn user(&self) -> Uuid {
        self.credential.user
    }

    /// The user whose rate limits and quotas they draw on, so that bot accounts add nothing to their
    /// owner's share of the server.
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

    pub fn require_session(&self) -> Result<()> {
        if self.token().is_none() { Ok(()) } else { Err(Error::NeedsSession) }
    }

    pub(in crate::service) const fn credential(&self) -> CredentialKey {
        self.credential
    }

    /// The id of the personal token that they are using.
    pub(in crate::service) fn token(&self) -> Option<Uuid> {
        self.scopes.map(|_| self.credential.id)
    }
}
