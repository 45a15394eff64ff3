//! A consistent snapshot of the whole database, read a page at a time for the audit.

mod accounts;
mod games;
mod tournaments;

use sqlx::postgres::PgConnectOptions;
use sqlx::{Executor, PgConnection};

pub use self::accounts::AccountFacts;
pub use self::games::{GameColumns, GameFacts};
pub use self::tournaments::TournamentFacts;
use super::schema;
use crate::repo::Result;
use crate::repo::db::pools;

pub struct Snapshot(PgConnection);

pub struct Counts {
    pub games: i64,
    pub accounts: i64,
    /// The number of game ids that are inconsistent: events, rounds or players refer to a game that does not
    /// exist, or a game is stored as both live and over.
    pub strays: i64,
}

impl Snapshot {
    /// Opens a read-only transaction, which blocks no one.
    pub async fn take(options: &PgConnectOptions) -> anyhow::Result<Self> {
        let mut db = pools::direct(options).await?;
        schema::require_current(&mut db).await?;
        db.execute("SET jit = off; BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
        Ok(Self(db))
    }

    pub async fn counts(&mut self) -> Result<Counts> {
        let counts = sqlx::query_as!(
            Counts,
            r#"SELECT (SELECT count(*) FROM current_games) AS "games!",
                      (SELECT count(*) FROM accounts) AS "accounts!",
                      (SELECT count(*) FROM (
                           SELECT game_id FROM event_packs UNION SELECT game_id FROM rounds
                          UNION SELECT game_id FROM tournament_games
                          EXCEPT SELECT id FROM current_games
                      ) AS stray) + (SELECT count(*) FROM (
                          SELECT game_id, user_id FROM players UNION ALL SELECT game_id, user_id FROM live_players
                          EXCEPT SELECT id, unnest(people) FROM current_games
                      ) AS stray) + (SELECT count(*) FROM live_games JOIN games USING (id)) AS "strays!""#
        );
        Ok(counts.fetch_one(&mut self.0).await?)
    }
}
