//! Metrics and health checks for the database and the worker's backlog.

use sqlx::{Executor, PgExecutor, PgPool};

use crate::repo::Result;

#[derive(Clone, Copy)]
pub struct Figures {
    /// How long the most overdue game has been waiting for a worker.
    pub lag_seconds: f64,
    /// How many messages, for webhooks or for mail, are waiting for an attempt, now or later.
    pub messages: i64,
    /// How many mails, of notices or about an account, failed at their last attempt.
    pub failing_mails: i64,
    pub live_games: i64,
    /// The number of games. This and `users` are estimates once their table has 50,000 rows,
    /// because counting would take too long.
    pub games: i64,
    pub users: i64,
    pub open_reports: i64,
    pub database_bytes: i64,
}

/// Tests for free disk space by creating a table and rolling it back. The heartbeat cannot test
/// this, because changing a row needs no new space and so can succeed on a full disk.
pub async fn probe_disk(pool: &PgPool) -> Result<()> {
    let mut transaction = pool.begin().await?;
    transaction.execute("CREATE TABLE disk_probe AS SELECT generate_series(1, 10000)").await?;
    Ok(transaction.rollback().await?)
}

pub async fn figures(db: impl PgExecutor<'_>) -> Result<Figures> {
    let figures = sqlx::query_as!(
        Figures,
        r#"SELECT greatest(0, extract(epoch FROM clock() - (SELECT min(due_at) FROM live_games)))::float8
                      AS "lag_seconds!",
                  (SELECT count(*) FROM messages) AS "messages!",
                  (SELECT count(*) FROM account_mails WHERE failures > 0)
                   + (SELECT count(*) FROM emails WHERE failures > 0 AND leased_until > clock())
                      AS "failing_mails!",
                  (SELECT count(*) FROM live_games) AS "live_games!",
                  (SELECT count(*) FROM live_games)
                   + (SELECT CASE WHEN reltuples < 50000 THEN (SELECT count(*) FROM games) ELSE reltuples::int8 END
                   FROM pg_class WHERE oid = 'games'::regclass) AS "games!",
                  (SELECT CASE WHEN reltuples < 50000 THEN (SELECT count(*) FROM users) ELSE reltuples::int8 END
                   FROM pg_class WHERE oid = 'users'::regclass) AS "users!",
                  (SELECT count(*) FROM reports WHERE closed_at IS NULL) AS "open_reports!",
                  pg_database_size(current_database()) AS "database_bytes!""#
    );
    Ok(figures.fetch_one(db).await?)
}
