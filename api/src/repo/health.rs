//! How the database, and the work that waits in it, are doing.

use std::time::Duration;

use super::{Error, Repo, Result};

/// A probe should hear "no" before it gives up asking.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Backlog {
    /// How long the most overdue game has been waiting for a worker.
    pub lag_seconds: f64,
    /// How many webhook messages are waiting for an attempt, now or later.
    pub messages: i64,
}

pub struct PoolUse {
    pub open: u32,
    pub idle: usize,
}

impl Repo {
    pub async fn ping(&self) -> Result<()> {
        promptly(sqlx::query_scalar!("SELECT 1").fetch_one(&self.pool)).await.map(drop)
    }

    pub async fn backlog(&self) -> Result<Backlog> {
        let backlog = sqlx::query_as!(
            Backlog,
            r#"SELECT greatest(0, extract(epoch FROM clock() - (SELECT min(due_at) FROM games)))::float8
                          AS "lag_seconds!",
                      (SELECT count(*) FROM messages) AS "messages!""#
        );
        promptly(backlog.fetch_one(&self.pool)).await
    }

    pub fn pool_use(&self) -> PoolUse {
        PoolUse { open: self.pool.size(), idle: self.pool.num_idle() }
    }
}

async fn promptly<T>(query: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    let answer = tokio::time::timeout(PATIENCE, query).await;
    Ok(answer.map_err(|_| Error::Unreachable("no answer".into()))??)
}
