use chrono::TimeDelta;
use sevens_domain::Time;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;

/// How long an instance has to process a due tournament before it can be leased again.
const LEASE: TimeDelta = TimeDelta::seconds(5);

/// Leases due tournaments, except for the `busy` ones.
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
    // A tournament has a row for each of its games that has just finished, and one tick deals with them all.
    let mut ids = ids.fetch_all(db).await?;
    ids.sort_unstable();
    ids.dedup();
    Ok(ids)
}

/// Deletes the tournament's rows in `due_tournaments`. Call this function before reading the
/// tournament. A game that finishes after the read then adds a row that is not deleted, so the
/// worker processes the tournament again.
pub async fn clear(db: impl PgExecutor<'_>, tournament: Uuid) -> Result<()> {
    sqlx::query!("DELETE FROM due_tournaments WHERE tournament_id = $1", tournament)
        .execute(db)
        .await?;
    Ok(())
}

/// Makes the tournament due at `until` instead of at the end of its lease.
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
