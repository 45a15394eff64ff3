//! How the database, and the work that waits in it, are doing.

use std::time::Duration;

use sqlx::PgExecutor;

use super::{Error, Result};

/// Short, so that a load balancer's probe gets an answer before its own timeout.
const TIMEOUT: Duration = Duration::from_secs(2);

pub struct Backlog {
    /// How long the most overdue game has been waiting for a worker.
    pub lag_seconds: f64,
    /// How many webhook messages are waiting for an attempt, now or later.
    pub messages: i64,
}

pub async fn ping(db: impl PgExecutor<'_>) -> Result<()> {
    with_timeout(sqlx::query_scalar!("SELECT 1").fetch_one(db)).await.map(drop)
}

pub async fn backlog(db: impl PgExecutor<'_>) -> Result<Backlog> {
    let backlog = sqlx::query_as!(
        Backlog,
        r#"SELECT greatest(0, extract(epoch FROM clock() - (SELECT min(due_at) FROM games)))::float8
                      AS "lag_seconds!",
                  (SELECT count(*) FROM messages) AS "messages!""#
    );
    with_timeout(backlog.fetch_one(db)).await
}

async fn with_timeout<T>(query: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    let answer = tokio::time::timeout(TIMEOUT, query).await;
    Ok(answer.map_err(|_| Error::Unreachable("no answer".into()))??)
}
