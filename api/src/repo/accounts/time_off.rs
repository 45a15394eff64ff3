use chrono::TimeDelta;
use sevens_domain::Time;
use sevens_domain::time_off::TimeOff;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::repo::Result;

/// Locks a user's row, and returns their time off and the database's time. `None` if they are deleted.
pub async fn lock(db: &mut PgConnection, user: Uuid) -> Result<Option<(TimeOff, Time)>> {
    let row = sqlx::query!(
        r#"SELECT away_until, away_days, away_total, clock() AS "now!" FROM users
           WHERE id = $1 AND deleted_at IS NULL FOR NO KEY UPDATE"#,
        user
    )
    .map(|row| {
        let total = TimeDelta::milliseconds(row.away_total);
        (TimeOff { away_until: row.away_until, days: row.away_days, total }, row.now)
    });
    Ok(row.fetch_optional(db).await?)
}

/// Whether two users are seated in the same active game, or play in or organise the same active tournament.
pub async fn are_playing_together(
    db: impl PgExecutor<'_>,
    user: Uuid,
    other: Uuid,
) -> Result<bool> {
    let together = sqlx::query_scalar!(
        r#"WITH parts AS (
               SELECT user_id, id FROM unfinished_games
               WHERE user_id IN ($1, $2) AND part = 'seated' AND status = 'active'
               UNION
               SELECT user_id, tournament_id FROM entrants
               WHERE user_id IN ($1, $2) AND status = 'active' AND NOT withdrawn
               UNION
               SELECT organiser_id, id FROM tournaments WHERE organiser_id IN ($1, $2) AND status = 'active'
           )
           SELECT EXISTS (SELECT FROM parts GROUP BY id HAVING count(*) = 2) AS "together!""#,
        user,
        other
    );
    Ok(together.fetch_one(db).await?)
}

/// Saves a user's time off, and makes the games that await them due now. All their unfinished games get a new
/// revision, so that a concurrent write based on the old time off conflicts and is retried.
pub async fn save(db: &mut PgConnection, user: Uuid, time_off: &TimeOff) -> Result<()> {
    sqlx::query!(
        "WITH saved AS (UPDATE users SET away_until = $2, away_days = $3, away_total = $4 WHERE id = $1)
         UPDATE live_games
         SET revision = revision + 1,
             due_at = CASE WHEN awaited = $1 THEN least(due_at, clock()) ELSE due_at END
         WHERE id = ANY(ARRAY(
             SELECT id FROM live_games
             WHERE id = ANY(ARRAY(SELECT game_id FROM live_players WHERE user_id = $1 AND part IN ('invited', 'seated')))
             ORDER BY id FOR NO KEY UPDATE
         ))",
        user,
        time_off.away_until,
        &time_off.days,
        time_off.total.num_milliseconds()
    )
    .execute(db)
    .await?;
    Ok(())
}
