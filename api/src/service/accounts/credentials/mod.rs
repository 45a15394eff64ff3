//! Authenticates callers by their access token or personal token.

mod caller;
mod jwt;
mod personal_token;

use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::PgPool;

pub use self::caller::Caller;
pub use self::jwt::SecretKey;
pub(in crate::service) use self::jwt::{Signer, TokenKind};
pub(in crate::service) use self::personal_token::PersonalToken;
use crate::repo::Batcher;
pub use crate::repo::accounts::credentials::Scope;
use crate::repo::accounts::credentials::{self, Credential, CredentialKey};
use crate::service::{Error, Result};
use crate::util::ExpiringCache;

/// How long a credential is cached. Another instance may therefore accept a revoked credential for
/// up to this long.
const CACHE_LIFETIME: Duration = Duration::from_secs(3);
const CACHE_CAPACITY: usize = 16_384;
const KNOWN_FOR: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Credentials {
    pool: PgPool,
    signer: Arc<Signer>,
    reads: Batcher<CredentialKey, Option<Credential>>,
    /// Recent lookups of credentials. A cached `None` means that the credential does not exist.
    cache: ExpiringCache<CredentialKey, Option<Credential>>,
    /// The credentials that were recently found in the database. Forged tokens are never added, so
    /// a flood of forged tokens cannot evict real entries.
    known: ExpiringCache<CredentialKey, ()>,
}

impl Credentials {
    pub(in crate::service) fn new(
        pool: &PgPool,
        batch_pool: &PgPool,
        signer: &Arc<Signer>,
    ) -> Self {
        Self {
            pool: pool.clone(),
            signer: signer.clone(),
            reads: Batcher::spawn(batch_pool, credentials::read),
            cache: ExpiringCache::new(CACHE_CAPACITY, CACHE_LIFETIME),
            known: ExpiringCache::new(CACHE_CAPACITY, KNOWN_FOR),
        }
    }

    /// Whether `token` is a personal token that this instance has not seen recently, so that
    /// checking the token may cost a query. Always false for an access token, because a forged
    /// access token fails its signature check without any query.
    pub fn is_unknown(&self, token: &str) -> bool {
        PersonalToken::parse(token).is_some_and(|token| self.known.get(&token.key).is_none())
    }

    /// Returns the caller whom a token identifies. The caller may be [suspended](Caller::is_suspended), in
    /// which case the HTTP layer must refuse them on most routes.
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        let (key, offered_hash) = match PersonalToken::parse(token) {
            Some(personal) => (personal.key, Some(personal.secret_hash())),
            None => (self.signer.verify(TokenKind::Access, token)?.0, None),
        };
        match self.find(key).await?.filter(|found| found.secret_hash == offered_hash) {
            None => Err(Error::Unauthenticated),
            Some(Credential { suspended: true, made_in_suspension: false, .. }) => {
                Err(Error::Suspended(None))
            }
            Some(Credential { expired: true, .. }) => Err(Error::TokenExpired),
            Some(found) => Ok(Caller::new(key, found)),
        }
    }

    /// Checks the caller's credential again, for long-running work such as an export.
    pub(in crate::service) async fn require_still_valid(&self, caller: Caller) -> Result<()> {
        let live = self
            .find(caller.credential())
            .await?
            .filter(|it| it.works() || (caller.is_suspended() && it.made_in_suspension));
        live.map(drop).ok_or(Error::Unauthenticated)
    }

    /// Ends a session or a personal token.
    pub(in crate::service) async fn end(&self, key: CredentialKey) -> Result<()> {
        credentials::delete(&self.pool, key).await?;
        self.note_ended(&[key]);
        Ok(())
    }

    /// Caches credentials as deleted, so that this instance refuses them immediately.
    pub(in crate::service) fn note_ended(&self, keys: &[CredentialKey]) {
        for key in keys {
            self.cache.insert(key, Instant::now(), None);
        }
    }

    async fn find(&self, key: CredentialKey) -> Result<Option<Credential>> {
        if let Some(cached) = self.cache.get(&key) {
            return Ok(cached);
        }
        let asked_at = Instant::now();
        let found = self.reads.call(key).await?;
        self.cache.insert(&key, asked_at, found);
        if found.is_some() {
            self.known.insert(&key, asked_at, ());
        }
        Ok(found)
    }
}
