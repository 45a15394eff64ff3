//! The heartbeat, and the gaps in it.

use chrono::TimeDelta;
use sevens_domain::Time;
use sevens_domain::game::Outage;
use sqlx::PgExecutor;

use crate::repo::Result;

/// A gap between two heartbeats that is longer than this counts as an outage.
const LONGEST_GAP: TimeDelta = TimeDelta::seconds(2);

/// Writes a heartbeat, and records an outage if the previous heartbeat was too long ago.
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

/// The outages that ended after `time`.
///
/// At most 100 recorded outages are returned. An outage can excuse missed turns after it ends, for about as
/// long as it lasted, so the query picks the outages whose end time plus length is latest.
///
/// A long gap since the last heartbeat also counts as an outage, because after an outage a job may reach the
/// database before the heartbeat has recorded the outage.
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
