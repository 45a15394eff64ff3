//! How many rated games each pair of users has started together in the last `PAIR_WINDOW`.

use std::collections::HashSet;

use sevens_domain::game::RatedPair;
use sevens_domain::stats::PAIR_WINDOW;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;

/// Two users who begin a rated game together, lower id first.
#[derive(sqlx::Type)]
#[sqlx(type_name = "rated_pair")]
pub(in crate::repo) struct PairRow {
    user_id: Uuid,
    other_id: Uuid,
    most: i32,
}

impl From<&RatedPair> for PairRow {
    fn from(&RatedPair { players: (user_id, other_id), limit }: &RatedPair) -> Self {
        Self { user_id, other_id, most: limit as i32 }
    }
}

/// The pairs among these users that have reached their limit on rated games started together. Each pair has
/// the lower id first.
pub async fn at_limit(db: impl PgExecutor<'_>, users: &[Uuid]) -> Result<HashSet<(Uuid, Uuid)>> {
    let pairs = sqlx::query!(
        "SELECT user_id, other_id FROM rated_pairs
         WHERE user_id = ANY($1) AND other_id = ANY($1) AND starts[most] > clock() - $2::interval",
        users,
        PAIR_WINDOW as _
    );
    Ok(pairs.fetch_all(db).await?.iter().map(|row| (row.user_id, row.other_id)).collect())
}

/// The users with whom `user` has reached the limit on rated games started together.
pub async fn at_limit_with(db: impl PgExecutor<'_>, user: Uuid) -> Result<Vec<Uuid>> {
    let others = sqlx::query_scalar!(
        r#"SELECT CASE WHEN user_id = $1 THEN other_id ELSE user_id END AS "other!" FROM rated_pairs
           WHERE $1 IN (user_id, other_id) AND starts[most] > clock() - $2::interval"#,
        user,
        PAIR_WINDOW as _
    );
    Ok(others.fetch_all(db).await?)
}
