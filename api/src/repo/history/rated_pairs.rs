//! How many rated games each pair of users has started together in the last `PAIR_WINDOW`.

use std::collections::HashSet;

use serde::Serialize;
use sevens_domain::game::RatedPair;
use sevens_domain::stats::PAIR_WINDOW;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;
use crate::repo::db::statement::Statement;

/// Two users who begin a rated game together, lower id first.
#[derive(Serialize)]
pub(in crate::repo) struct PairRow {
    user_id: Uuid,
    other_id: Uuid,
    most: usize,
}

impl From<&RatedPair> for PairRow {
    fn from(&RatedPair { players: (user_id, other_id), limit }: &RatedPair) -> Self {
        Self { user_id, other_id, most: limit }
    }
}

/// The pairs among these users that have reached their limit, lower id first.
pub async fn at_limit(db: impl PgExecutor<'_>, users: &[Uuid]) -> Result<HashSet<(Uuid, Uuid)>> {
    let pairs = sqlx::query!(
        "SELECT user_id, other_id FROM rated_pairs
         WHERE user_id = ANY($1) AND other_id = ANY($1) AND starts[most] > clock() - $2::interval",
        users,
        PAIR_WINDOW as _
    );
    Ok(pairs.fetch_all(db).await?.iter().map(|row| (row.user_id, row.other_id)).collect())
}

/// The users with whom `user` has reached the limit.
pub async fn at_limit_with(db: impl PgExecutor<'_>, user: Uuid) -> Result<Vec<Uuid>> {
    let others = sqlx::query_scalar!(
        r#"SELECT CASE WHEN user_id = $1 THEN other_id ELSE user_id END AS "other!" FROM rated_pairs
           WHERE $1 IN (user_id, other_id) AND starts[most] > clock() - $2::interval"#,
        user,
        PAIR_WINDOW as _
    );
    Ok(others.fetch_all(db).await?)
}

/// Keeps `starts` newest first. Rows are locked in key order, so that two batches cannot deadlock.
pub(in crate::repo) fn add<'a>(statement: &mut Statement, rows: impl Iterator<Item = &'a PairRow>) {
    const _: () = assert!(PAIR_WINDOW.num_hours() == 24);
    statement.with_rows(
        "new_pairs AS (
             INSERT INTO rated_pairs
             SELECT user_id, other_id, array_agg(clock()), min(most), clock() + interval '24 hours'
             FROM json_populate_recordset(NULL::rated_pairs, ?::json) GROUP BY 1, 2 ORDER BY 1, 2
             ON CONFLICT (user_id, other_id) DO UPDATE
             SET until = excluded.until, starts = excluded.starts || ARRAY(
                 SELECT start FROM unnest(rated_pairs.starts) AS start
                 WHERE start > clock() - interval '24 hours' ORDER BY start DESC
             )
         )",
        rows,
    );
}
