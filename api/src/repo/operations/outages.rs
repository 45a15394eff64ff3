//! The heartbeat, and the gaps in it.

use chrono::TimeDelta;
use sevens_domain::Time;
use sevens_domain::game::Outage;
use sqlx::PgExecutor;

use crate::repo::Result;

/// A longer gap between two heartbeats is an outage.
const LONGEST_GAP: TimeDelta = TimeDelta::seconds(2);

/// Notes that this instance can commit, and records the outage that this ends, if there was one.
pub async fn beat(db: impl PgExecutor<'_>) -> Result<()> {
    sqlx::query!(
        "WITH last AS (SELECT beat_at AS at FROM heartbeat FOR UPDATE),
         beat AS (UPDATE heartbeat SET beat_at = greatest(last.at, clock()) FROM last)
         INSERT INTO outages (began, ended)
         SELECT at, clock() FROM last WHERE clock() - at > $1 ON CONFLICT DO NOTHING",
        LONGEST_GAP as _
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The latest and longest outages that ended after a time. They include one that no heartbeat has
/// ended yet, because the worker may reach the database first.
pub async fn since(db: impl PgExecutor<'_>, time: Time) -> Result<Vec<Outage>> {
    let outages = sqlx::query_as!(
        Outage,
        r#"SELECT beat_at AS "began!", clock() AS "ended!" FROM heartbeat WHERE clock() - beat_at > $2
           UNION ALL
           (SELECT began, ended FROM outages WHERE ended > $1
            ORDER BY ended + (ended - began) DESC LIMIT 100)"#,
        time,
        LONGEST_GAP as _
    );
    Ok(outages.fetch_all(db).await?)
}
