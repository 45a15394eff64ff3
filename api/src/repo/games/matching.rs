//! Finding a table for a quick match.

use sevens_domain::game::Settings;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::repo::{Error, Repo, Result};

/// The settings that must be equal for a table to do.
pub fn table_kind(settings: &Settings) -> String {
    let Settings { players, rounds, stake, turn_seconds, rules, .. } = settings;
    let (ace, opening, scoring) = (rules.ace, rules.opening, rules.scoring);
    format!("{players} {rounds} {stake} {turn_seconds} {ace} {opening} {scoring}")
}

impl Repo {
    /// The fullest table of this kind that the user could join.
    pub async fn quick_table(&self, settings: &Settings, user: Uuid) -> Result<Option<Uuid>> {
        fullest(&self.pool, &table_kind(settings), user).await
    }
}

/// `OFFSET 0` keeps the check to one lookup for each table. As a join it reads all of the user's games.
async fn fullest(db: impl PgExecutor<'_>, kind: &str, user: Uuid) -> Result<Option<Uuid>> {
    let table = sqlx::query_scalar!(
        "SELECT id FROM games
         WHERE kind = $1 AND open_seats > 0
           AND NOT EXISTS (SELECT FROM players WHERE (game_id, user_id) = (id, $2) AND NOT invited
                           OFFSET 0)
         ORDER BY open_seats, id LIMIT 1",
        kind,
        user
    );
    Ok(table.fetch_optional(db).await?)
}

/// Fails if someone else has opened a table that the user should join instead. The lock lasts
/// until the commit, so of two who open one at the same moment, the second sees the first.
pub(super) async fn require_no_table(db: &mut PgConnection, kind: &str, user: Uuid) -> Result<()> {
    sqlx::query!("SELECT FROM pg_advisory_xact_lock(hashtextextended($1, 0))", kind)
        .execute(&mut *db)
        .await?;
    fullest(db, kind, user).await?.map_or(Ok(()), |_| Err(Error::LostRace))
}
