//! The use cases. They know nothing of HTTP or SQL, and leave the rules to the domain.

mod accounts;
mod chips;
mod error;
mod games;
mod jwt;
mod live_sessions;
mod names;
mod offload;
mod passwords;
mod retry;
mod sessions;

use std::sync::Arc;

pub use self::error::{Error, Result};
pub use self::games::{GameRequest, Order, SeenGame, Target};
pub use self::jwt::SecretKey;
use self::jwt::Signer;
use self::live_sessions::LiveSessions;
pub use self::names::{DisplayName, FreeText, InviteCode, NewUsername, Username};
use self::passwords::Hasher;
pub use self::passwords::{NewPassword, Password};
pub use self::retry::{Answer, RetryKey};
pub use self::sessions::{Caller, Session};
use crate::repo::Repo;
pub use crate::repo::{
    Entry, GameFilter, GameKey, LoggedEvent, Me, Page, PageRequest, Profile, Reply,
};

/// Its methods are spread over this module's files, by subject.
pub struct Service {
    repo: Repo,
    signer: Signer,
    hasher: Hasher,
    live_sessions: LiveSessions,
}

impl Service {
    /// Without a key, it uses the one that all instances share through the database.
    pub async fn new(repo: Repo, key: Option<SecretKey>) -> anyhow::Result<Arc<Self>> {
        let key = match key {
            Some(key) => key.into_bytes(),
            None => repo.secret("signing_key", &rand::random::<[u8; 32]>()).await?,
        };
        let (signer, hasher) = (Signer::new(&key)?, Hasher::new());
        Ok(Arc::new(Self { repo, signer, hasher, live_sessions: LiveSessions::default() }))
    }

    pub async fn check_database(&self) -> Result<()> {
        Ok(self.repo.ping().await?)
    }
}
