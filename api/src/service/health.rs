//! How this instance and its database are doing.

use sqlx::PgPool;

use super::Result;
use crate::repo::changes::ChangeFeed;
use crate::repo::health;
pub use crate::repo::health::Backlog;

pub struct Health {
    pool: PgPool,
    changes: ChangeFeed,
}

pub struct PoolUse {
    pub open: u32,
    pub idle: usize,
}

impl Health {
    pub fn new(pool: &PgPool, changes: &ChangeFeed) -> Self {
        Self { pool: pool.clone(), changes: changes.clone() }
    }

    pub async fn check_database(&self) -> Result<()> {
        Ok(health::ping(&self.pool).await?)
    }

    pub async fn backlog(&self) -> Result<Backlog> {
        Ok(health::backlog(&self.pool).await?)
    }

    pub fn pool_use(&self) -> PoolUse {
        PoolUse { open: self.pool.size(), idle: self.pool.num_idle() }
    }

    /// How many waits and streams are open on this instance.
    pub fn waiters(&self) -> usize {
        self.changes.subscribers()
    }
}
