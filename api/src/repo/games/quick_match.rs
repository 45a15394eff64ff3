use sevens_domain::game::Settings;
use sevens_domain::stats::Pool;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::repo::Result;

/// The key by which a quick match finds tables with these settings. People and bot accounts get different
/// keys, and a table is stored under the key for its host's pool.
pub fn key(settings: &Settings, pool: Pool) -> String {
    settings.quick_match_key() + if pool == Pool::Bots { " bots" } else { "" }
}

/// The fullest table with this key that the user could join. The table must have nobody from the
/// other pool, and nobody who has blocked the user or is blocked by them. Two bot accounts of one
/// owner make a game unrated, so they are seated together only at a table with no other owner's bot
/// account.
pub async fn fullest_table(db: impl PgExecutor<'_>, key: &str, user: Uuid) -> Result<Option<Uuid>> {
    // `OFFSET 0` stops the planner from turning a subquery into a join, so that each check stays a few index
    // lookups for each candidate table.
    let table = sqlx::query_scalar!(
        "SELECT id FROM live_games
         WHERE quick_match_key = $1 AND open_seats > 0
           AND NOT EXISTS (
               SELECT FROM live_players
               WHERE (user_id, game_id) = ($2, id) AND part IN ('hosting', 'removed', 'seated') OFFSET 0
           )
           AND NOT EXISTS (
               SELECT FROM live_players
               WHERE user_id = ANY(people) AND part IN ('hosting', 'invited', 'seated') AND game_id = id
                 AND ((SELECT owner_id IS NULL FROM users WHERE users.id = user_id)
                      <> (SELECT owner_id IS NULL FROM users WHERE users.id = $2)
                      OR user_id IN (SELECT blocked_id FROM shut_out WHERE user_id = $2
                                     UNION ALL SELECT user_id FROM shut_out WHERE blocked_id = $2))
               OFFSET 0
           )
           AND (SELECT count(DISTINCT owner_id) IN (0, 1, count(*)) FROM users WHERE users.id = ANY($2 || ARRAY(
               SELECT user_id FROM live_players
               WHERE user_id = ANY(people) AND part IN ('invited', 'seated') AND game_id = live_games.id
           )))
         ORDER BY open_seats, id LIMIT 1",
        key,
        user
    );
    Ok(table.fetch_optional(db).await?)
}

/// The oldest waiting table with this key at which the user is seated.
pub async fn own_table(db: impl PgExecutor<'_>, key: &str, user: Uuid) -> Result<Option<Uuid>> {
    let table = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM unfinished_games
           WHERE user_id = $2 AND part = 'seated' AND quick_match_key = $1 ORDER BY id LIMIT 1"#,
        key,
        user
    );
    Ok(table.fetch_optional(db).await?)
}

/// Whether the user may open a quick match table: there is still no table for them to join, and
/// nobody else is opening one. This takes an advisory lock that lasts until the commit, so only one
/// of two concurrent requests opens a table.
pub(super) async fn may_open_table(db: &mut PgConnection, key: &str, user: Uuid) -> Result<bool> {
    let locked = sqlx::query_scalar!(
        r#"SELECT pg_try_advisory_xact_lock(hashtextextended($1, 0)) AS "locked!""#,
        key
    );
    Ok(locked.fetch_one(&mut *db).await? && fullest_table(db, key, user).await?.is_none())
}
