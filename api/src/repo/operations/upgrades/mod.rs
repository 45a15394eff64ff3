//! The steps of an upgrade that need the rules, and so cannot be SQL. A migration asks for one by adding its
//! name to `pending_upgrades`.

mod ratings;
mod saved_games;

use sqlx::PgConnection;

use crate::repo::Result;

/// Runs the pending upgrade steps. `db` must be in the upgrade's transaction.
pub async fn run_pending(db: &mut PgConnection) -> Result<()> {
    let pending = sqlx::query_scalar!("DELETE FROM pending_upgrades RETURNING name");
    for step in pending.fetch_all(&mut *db).await? {
        match &*step {
            "ratings" => ratings::run(db).await?,
            "saved_games" => saved_games::run(db).await?,
            _ => return Err(crate::repo::Error::damaged("step of an upgrade")),
        }
    }
    Ok(())
}

pub async fn are_pending(db: &mut PgConnection) -> Result<bool> {
    Ok(sqlx::query!("SELECT name FROM pending_upgrades LIMIT 1")
        .fetch_optional(db)
        .await?
        .is_some())
}
