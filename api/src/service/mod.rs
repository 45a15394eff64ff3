//! The use cases. They know nothing of HTTP or SQL, and leave the rules to the domain.

mod accounts;
pub mod audit;
mod caller;
mod chips;
mod error;
mod games;
mod jwt;
mod names;
mod offload;
mod passwords;
mod recent_credentials;
mod retry;
mod sessions;
mod standings;
mod tokens;
mod turns;
mod webhooks;

use std::sync::Arc;

use ipnet::IpNet;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

pub use self::caller::Caller;
pub use self::error::{Error, Result};
pub use self::games::{
    EventFeed, GameFeed, GameRequest, Hint, Order, Record, RecordFeed, SeenGame, SlowTick, Target,
};
use self::games::{RecentGames, StudyQueues};
pub use self::jwt::SecretKey;
use self::jwt::Signer;
pub use self::names::{DisplayName, FreeText, InviteCode, NewUsername, Username};
use self::offload::Offload;
use self::passwords::Hasher;
pub use self::passwords::{NewPassword, Password};
use self::recent_credentials::RecentCredentials;
pub use self::retry::{Answer, RetryKey};
pub use self::sessions::Session;
pub use self::turns::Turns;
pub use self::webhooks::{Destinations, WebhookChange, WebhookUrl};
use crate::repo::Repo;
pub use crate::repo::{
    Analysis, Attempt, Backlog, Delivery, Entry, GameFilter, GameKey, LoggedEvent, Me, Message,
    Page, PageRequest, Place, PoolUse, Profile, Reply, Scope, Stats, Token, Webhook,
};

/// Most take under 50 ms, and one that plays a whole round for seven bots about 300.
const WAITING_SEARCHES_PER_THREAD: usize = 32;

/// Its methods are spread over this module's files, by subject.
pub struct Service {
    repo: Repo,
    signer: Signer,
    hasher: Hasher,
    recent_credentials: RecentCredentials,
    recent_games: RecentGames,
    quick_matches: Turns,
    /// For the expert bot, hints and reviews.
    searches: Offload,
    study_queues: StudyQueues,
    /// However many exports are open, they use only this many connections.
    exporters: Semaphore,
    destinations: Destinations,
    /// Ends every wait and stream.
    stopping: CancellationToken,
}

pub struct Options {
    /// Without one, all instances share a key through the database.
    pub secret_key: Option<SecretKey>,
    /// Ranges that webhooks may reach although they are not public.
    pub webhook_allow: Vec<IpNet>,
}

impl Service {
    pub async fn new(
        repo: Repo,
        options: Options,
        stopping: CancellationToken,
    ) -> anyhow::Result<Arc<Self>> {
        let key = match options.secret_key {
            Some(key) => key.into_bytes(),
            None => repo.secret("signing_key", &rand::random::<[u8; 32]>()).await?,
        };

        Ok(Arc::new(Self {
            repo,
            signer: Signer::new(&key)?,
            hasher: Hasher::new(),
            recent_credentials: RecentCredentials::default(),
            recent_games: RecentGames::default(),
            quick_matches: Turns::new(32),
            searches: Offload::new("the expert bot", WAITING_SEARCHES_PER_THREAD),
            study_queues: StudyQueues::new(Offload::threads()),
            exporters: Semaphore::new(2),
            destinations: Destinations::new(options.webhook_allow),
            stopping,
        }))
    }

    /// Removes some of what is only kept for a while, and says how much.
    pub async fn remove_expired(&self, limit: usize) -> Result<usize> {
        Ok(self.repo.remove_expired(limit as i64).await?)
    }

    pub async fn backlog(&self) -> Result<Backlog> {
        Ok(self.repo.backlog().await?)
    }

    pub fn pool_use(&self) -> PoolUse {
        self.repo.pool_use()
    }

    pub async fn check_database(&self) -> Result<()> {
        Ok(self.repo.ping().await?)
    }
}
