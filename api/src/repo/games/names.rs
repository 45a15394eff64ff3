//! Removing the names that a user gave to tables.

use sqlx::PgConnection;
use uuid::Uuid;

use crate::repo::Result;

const GAMES_AT_ONCE: i64 = 500;

/// Removes one batch of names, and returns whether there were any. Each game gets a new revision, so that a
/// concurrent rematch that copied the name conflicts. As everywhere, `live_games` is locked before `games`.
pub async fn forget_some(db: &mut PgConnection, user: Uuid) -> Result<bool> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM games WHERE named_by = $1 LIMIT $2",
        user,
        GAMES_AT_ONCE
    );
    let ids = ids.fetch_all(&mut *db).await?;
    if ids.is_empty() {
        return Ok(false);
    }
    sqlx::query!(
        "UPDATE live_games SET revision = revision + 1
         WHERE id = ANY(ARRAY(SELECT id FROM live_games WHERE id = ANY($1) ORDER BY id FOR UPDATE))",
        &ids
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!(
        "UPDATE games
         SET named_by = NULL, final_revision = final_revision + 1,
             setup = jsonb_set(setup::jsonb, '{settings,name}', 'null')::json
         WHERE id = ANY($1)",
        &ids
    )
    .execute(db)
    .await?;
    Ok(true)
}
