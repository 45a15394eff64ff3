//! Health of this instance and its database. Results are cached, so polling adds no database load.

use std::time::{Duration, Instant};

use sqlx::PgPool;

use crate::repo;
use crate::repo::games::GameStore;
use crate::repo::games::changes::ChangeFeed;
pub use crate::repo::operations::health::Figures;
use crate::repo::operations::{health, outages};
use crate::service::{Error, Result};

const TIMEOUT: Duration = Duration::from_secs(2);
const FIGURES_LIFETIME: Duration = Duration::from_secs(1);

pub struct Health {
    pool: PgPool,
    /// The heartbeat's own connection, so that a busy general pool is not mistaken for an outage.
    heartbeat_pool: PgPool,
    store: GameStore,
    changes: ChangeFeed,
    last_heartbeat: parking_lot::Mutex<repo::Result<()>>,
    /// The cached figures for the metrics. The lock is held during a refresh, so concurrent callers share one
    /// query.
    figures: tokio::sync::Mutex<Option<(Instant, repo::Result<Figures>)>>,
}

pub struct PoolUse {
    pub open: u32,
    pub idle: usize,
}

impl Health {
    /// Runs the first heartbeat before any request, so that an outage is recorded before play resumes.
    pub async fn start(
        pool: &PgPool,
        heartbeat_pool: PgPool,
        store: &GameStore,
        changes: &ChangeFeed,
    ) -> Self {
        let health = Self {
            pool: pool.clone(),
            heartbeat_pool,
            store: store.clone(),
            changes: changes.clone(),
            last_heartbeat: Ok(()).into(),
            figures: None.into(),
        };
        health.beat().await;
        health
    }

    /// Writes the heartbeat row that all instances share, and records whether the write succeeded.
    pub async fn beat(&self) {
        let outcome = with_timeout(async {
            if self.store.disk_was_full() {
                health::probe_disk(&self.heartbeat_pool).await?;
                self.store.note_free_space();
            }
            outages::beat(&self.heartbeat_pool).await
        })
        .await;
        match (std::mem::replace(&mut *self.last_heartbeat.lock(), outcome.clone()), outcome) {
            (Ok(()), Err(error)) => tracing::warn!(%error, "the database takes no writes"),
            (Err(_), Ok(())) => tracing::info!("the database takes writes again"),
            _ => {}
        }
    }

    pub fn require_ready(&self) -> Result<()> {
        self.last_heartbeat.lock().clone().map_err(|error| Error::Unavailable(error.to_string()))
    }

    pub async fn figures(&self) -> Result<Figures> {
        let mut cached = self.figures.lock().await;
        let (_, figures) = match &mut *cached {
            Some(entry) if entry.0.elapsed() < FIGURES_LIFETIME => entry,
            stale => {
                let figures = with_timeout(health::figures(&self.pool)).await;
                stale.insert((Instant::now(), figures))
            }
        };
        Ok(figures.clone()?)
    }

    pub fn pool_use(&self) -> PoolUse {
        PoolUse { open: self.pool.size(), idle: self.pool.num_idle() }
    }

    /// How many waits and streams are open on this instance.
    pub fn waiters(&self) -> usize {
        self.changes.subscribers()
    }
}

async fn with_timeout<T>(query: impl Future<Output = repo::Result<T>>) -> repo::Result<T> {
    let answer = tokio::time::timeout(TIMEOUT, query).await;
    answer.unwrap_or_else(|_| Err(repo::Error::Unreachable("no answer".into())))
}
