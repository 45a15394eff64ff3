use chrono::TimeDelta;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;

/// How long an instance has to process a due game before the game can be leased again.
pub(in crate::repo) const LEASE: TimeDelta = TimeDelta::seconds(5);

/// Leases due games by moving their `due_at` forward. So a game whose task fails is retried later, and does
/// not block the others.
pub async fn lease(db: impl PgExecutor<'_>, limit: i64) -> Result<Vec<Uuid>> {
    let ids = sqlx::query_scalar!(
        "UPDATE live_games SET due_at = clock() + $2
         WHERE id = ANY(ARRAY(
             SELECT id FROM live_games WHERE due_at <= clock()
             ORDER BY due_at LIMIT $1 FOR NO KEY UPDATE SKIP LOCKED
         ))
         RETURNING id",
        limit,
        LEASE as _
    );
    Ok(ids.fetch_all(db).await?)
}
