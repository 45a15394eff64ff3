//! Tournaments that need the worker's attention.

use chrono::TimeDelta;
use sevens_domain::Time;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;

/// How long a due tournament is left to the instance that took it.
const LEASE: TimeDelta = TimeDelta::seconds(5);

/// Takes tournaments that have fallen due, apart from the `busy` ones. One may come more than once.
pub async fn lease(db: impl PgExecutor<'_>, busy: &[Uuid], limit: i64) -> Result<Vec<Uuid>> {
    let ids = sqlx::query_scalar!(
        "UPDATE due_tournaments SET due_at = clock() + $3
         WHERE ctid = ANY(ARRAY(
             SELECT ctid FROM due_tournaments WHERE due_at <= clock() AND tournament_id <> ALL($1)
             ORDER BY due_at LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED
         ))
         RETURNING tournament_id",
        busy,
        limit,
        LEASE as _
    );
    Ok(ids.fetch_all(db).await?)
}

/// This must come before the tournament is read. A game that finishes too late for that read then
/// leaves a row that is not cleared.
pub async fn clear(db: impl PgExecutor<'_>, tournament: Uuid) -> Result<()> {
    sqlx::query!("DELETE FROM due_tournaments WHERE tournament_id = $1", tournament)
        .execute(db)
        .await?;
    Ok(())
}

/// Has the worker look again at this time, in place of the end of its lease.
pub async fn postpone(db: impl PgExecutor<'_>, tournament: Uuid, until: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE due_tournaments SET due_at = $2 WHERE tournament_id = $1",
        tournament,
        until
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn add(db: impl PgExecutor<'_>, tournament: Uuid, at: Option<Time>) -> Result<()> {
    sqlx::query!(
        "INSERT INTO due_tournaments (tournament_id, due_at) SELECT $1, $2 WHERE $2::timestamptz IS NOT NULL",
        tournament,
        at
    )
    .execute(db)
    .await?;
    Ok(())
}
