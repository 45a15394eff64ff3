//! What an operator does to users and games.

pub mod blocks;
pub mod prune;
pub mod reports;

use sqlx::{Executor, PgConnection, PgExecutor};
use uuid::Uuid;

use super::Result;
use super::games::{StoredGame, filters};
use super::history::stats;

pub struct Suspension {
    pub reason: Option<String>,
}

pub async fn suspension(db: impl PgExecutor<'_>, user: Uuid) -> Result<Option<Suspension>> {
    let found = sqlx::query_as!(
        Suspension,
        "SELECT suspension_reason AS reason FROM users WHERE id = $1 AND suspended_at IS NOT NULL",
        user
    );
    Ok(found.fetch_optional(db).await?)
}

/// Suspends a user and their bot accounts, and returns the newly suspended. The worker then takes them out of
/// their games. As in a deletion, `accounts` is locked before `users`.
pub async fn suspend(db: &mut PgConnection, user: Uuid, reason: Option<&str>) -> Result<Vec<Uuid>> {
    let suspended = sqlx::query_scalar!(
        "WITH closed AS (
             UPDATE accounts SET closed = true
             WHERE user_id = ANY(ARRAY(SELECT id FROM users WHERE $1 IN (id, owner_id))) AND NOT closed
             RETURNING user_id
         )
         UPDATE users SET suspended_at = clock(), suspension_reason = $2, cleanup_due_at = clock()
         FROM closed WHERE id = closed.user_id RETURNING id",
        user,
        reason
    );
    Ok(suspended.fetch_all(db).await?)
}

/// Lifts a user's suspension, and those of the bot accounts that were suspended with them.
pub async fn unsuspend(db: &mut PgConnection, user: Uuid) -> Result<Vec<Uuid>> {
    let restored = sqlx::query_scalar!(
        "WITH opened AS (
             UPDATE accounts SET closed = false WHERE user_id = ANY(ARRAY(
                 SELECT id FROM users
                 WHERE $1 IN (id, owner_id) AND deleted_at IS NULL
                   AND suspended_at = (SELECT suspended_at FROM users WHERE id = $1)
             ))
             RETURNING user_id
         )
         UPDATE users SET suspended_at = NULL, suspension_reason = NULL, cleanup_due_at = NULL
         FROM opened WHERE id = opened.user_id RETURNING id",
        user
    );
    Ok(restored.fetch_all(db).await?)
}

pub async fn rename(db: impl PgExecutor<'_>, user: Uuid, username: &str) -> Result<()> {
    sqlx::query!(
        "UPDATE users SET username = $2, display_name = NULL WHERE id = $1 AND deleted_at IS NULL",
        user,
        username
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Locks a game against writes until the transaction ends. `live_games` is always locked before `games`.
pub async fn lock_game(db: &mut PgConnection, id: Uuid) -> Result<()> {
    sqlx::query!("SELECT id FROM live_games WHERE id = $1 FOR UPDATE", id)
        .fetch_all(&mut *db)
        .await?;
    sqlx::query!("SELECT id FROM games WHERE id = $1 FOR NO KEY UPDATE", id).fetch_all(db).await?;
    Ok(())
}

/// Stores a locked game that has been hidden. The new revision makes any concurrent write conflict.
pub async fn save_hidden(
    db: &mut PgConnection,
    before: StoredGame,
    stored: &StoredGame,
) -> Result<()> {
    sqlx::query!(
        "WITH live AS (UPDATE live_games SET revision = revision + 1, state = $3 WHERE id = $1)
         UPDATE games
         SET public = false, quick_match_key = NULL, named_by = NULL, setup = $2::text::json,
             final_revision = final_revision + 1,
             final_state = CASE WHEN final_state IS NOT NULL THEN $3::json END
         WHERE id = $1",
        stored.id,
        stored.game.save_setup(),
        stored.game.save_state()
    )
    .execute(&mut *db)
    .await?;
    stats::hide_game(db, &before.game.finishes(|user| before.member(user))).await?;
    filters::relist(db, before, stored).await
}

/// Makes every instance do its periodic work as soon as the transaction commits.
pub async fn nudge(db: &mut PgConnection) -> Result<()> {
    db.execute("NOTIFY sevens_nudge").await?;
    Ok(())
}
