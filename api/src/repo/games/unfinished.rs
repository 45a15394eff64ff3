//! Reads a user's unfinished games. A user has at most 220, and waiting requests read this list
//! very often.

use sevens_domain::Time;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::repo::Result;

#[derive(Debug, Clone, Copy)]
pub struct UnfinishedGame {
    pub id: Uuid,
    pub revision: i64,
    pub updated_at: Time,
    /// The turn's deadline. Set only if the game is waiting for this user's move.
    pub deadline: Option<Time>,
}

/// Returns the unfinished games of each user, in the order of `users`.
pub async fn read(db: &mut PgConnection, users: &[Uuid]) -> Result<Vec<Vec<UnfinishedGame>>> {
    let rows = sqlx::query!(
        r#"SELECT n AS "n!", id AS "id!", revision AS "revision!", updated_at AS "updated_at!",
                  CASE WHEN awaited = asked.user_id THEN deadline END AS deadline
           FROM unnest($1::uuid[]) WITH ORDINALITY AS asked (user_id, n), LATERAL (
               SELECT * FROM unfinished_games WHERE user_id = asked.user_id AND part IN ('invited', 'seated')
               ORDER BY id
           ) AS game"#,
        users
    );
    let mut games = vec![vec![]; users.len()];
    for row in rows.fetch_all(db).await? {
        let (id, revision, updated_at, deadline) =
            (row.id, row.revision, row.updated_at, row.deadline);
        games[row.n as usize - 1].push(UnfinishedGame { id, revision, updated_at, deadline });
    }
    Ok(games)
}
