//! Deleting unused games and guests. Each step scans a fixed number of rows, however few it deletes.

use sevens_domain::Time;
use sqlx::{Executor, PgConnection};
use uuid::Uuid;

use crate::repo::Result;

const ROWS_AT_ONCE: i64 = 500;

/// The rows that one step of pruning can delete. They stay locked until the step's transaction ends.
pub struct Found {
    /// The last id scanned, after which the next step of pruning continues. `None` at the end of the table.
    pub last: Option<Uuid>,
    pub ids: Vec<Uuid>,
}

/// Finds the next games that can be pruned, after the id `last`. Such a game was cancelled before `cutoff`,
/// and has no open report. A cancelled game never started.
pub async fn games_after(db: &mut PgConnection, last: Uuid, cutoff: Time) -> Result<Found> {
    let found = sqlx::query_as!(
        Found,
        r#"WITH step AS (SELECT id FROM games WHERE id > $1 ORDER BY id LIMIT $2)
           SELECT (SELECT id FROM step ORDER BY id DESC LIMIT 1) AS last, ARRAY(
               SELECT id FROM games
               WHERE id = ANY(ARRAY(TABLE step)) AND status = 'cancelled' AND finished_at < $3
                 AND id NOT IN (SELECT game_id FROM reports WHERE closed_at IS NULL AND game_id IS NOT NULL)
               FOR UPDATE SKIP LOCKED
           ) AS "ids!""#,
        last,
        ROWS_AT_ONCE,
        cutoff
    );
    Ok(found.fetch_one(db).await?)
}

/// Finds the next guests that can be pruned. Such a guest was created before `cutoff`, cannot sign
/// in again, has never won or lost chips, is not blocked, and is in no game, tournament or report.
/// A dry run (`is_count`) has deleted no games, so it disregards the games that [`games_after`]
/// would have deleted.
pub async fn guests_after(
    db: &mut PgConnection,
    last: Uuid,
    cutoff: Time,
    is_count: bool,
) -> Result<Found> {
    let found = sqlx::query_as!(
        Found,
        r#"WITH step AS (SELECT id FROM users WHERE id > $1 ORDER BY id LIMIT $2)
           SELECT (SELECT id FROM step ORDER BY id DESC LIMIT 1) AS last, ARRAY(
               SELECT id FROM users JOIN accounts ON user_id = id
               WHERE id = ANY(ARRAY(TABLE step)) AND registered_at IS NULL AND recovery_hash IS NULL
                 AND created_at < $3
                 AND (entries, invitations) = (1, 0)
                 AND NOT EXISTS (SELECT FROM live_players WHERE user_id = users.id)
                 AND NOT EXISTS (SELECT FROM credentials
                                 WHERE user_id = users.id AND coalesce(expires_at, 'infinity') > clock())
                 AND NOT EXISTS (
                     SELECT FROM players JOIN games ON games.id = game_id WHERE user_id = users.id
                       AND NOT ($4 AND games.status = 'cancelled' AND games.finished_at < $3 AND games.id NOT IN (
                           SELECT game_id FROM reports WHERE closed_at IS NULL AND game_id IS NOT NULL
                       ))
                 )
                 AND NOT EXISTS (SELECT FROM blocks WHERE blocked_id = users.id)
                 AND NOT EXISTS (SELECT FROM entrants WHERE user_id = users.id)
                 AND NOT EXISTS (SELECT FROM tournaments WHERE users.id IN (organiser_id, named_by))
                 AND NOT EXISTS (SELECT FROM emails WHERE user_id = users.id AND confirmed)
                 AND NOT EXISTS (SELECT FROM reports WHERE users.id IN (reporter_id, user_id))
               FOR UPDATE SKIP LOCKED
           ) AS "ids!""#,
        last,
        ROWS_AT_ONCE,
        cutoff,
        is_count
    );
    Ok(found.fetch_one(db).await?)
}

const ALLOW_DELETION: &str = "SET LOCAL sevens.pruning = on";

pub async fn delete_games(db: &mut PgConnection, ids: &[Uuid]) -> Result<()> {
    db.execute(ALLOW_DELETION).await?;
    // The rows of `players` are looked up by their full key, which includes the status. So the query lists
    // every status that a row of a cancelled game can have.
    sqlx::query!(
        "WITH gone AS (DELETE FROM games WHERE id = ANY($1) RETURNING id, people),
              packs AS (DELETE FROM event_packs WHERE game_id = ANY($1)),
              notices AS (DELETE FROM messages WHERE game_id = ANY($1))
         DELETE FROM players WHERE ctid = ANY(ARRAY(
             SELECT part.ctid FROM gone, LATERAL (
                 SELECT ctid FROM players
                 WHERE user_id = ANY(people) AND game_id = gone.id
                   AND status IN ('cancelled', 'declined', 'hosting_cancelled', 'removed')
                 OFFSET 0
             ) AS part
         ))",
        ids
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn delete_guests(db: &mut PgConnection, ids: &[Uuid]) -> Result<()> {
    db.execute(ALLOW_DELETION).await?;
    sqlx::query!(
        "WITH hooks AS (DELETE FROM webhooks WHERE user_id = ANY($1)),
              tokens AS (DELETE FROM credentials WHERE user_id = ANY($1)),
              codes AS (DELETE FROM authorization_codes WHERE user_id = ANY($1)),
              devices AS (DELETE FROM device_codes WHERE user_id = ANY($1)),
              entries AS (DELETE FROM ledger WHERE user_id = ANY($1)),
              chips AS (DELETE FROM accounts WHERE user_id = ANY($1))
         DELETE FROM users WHERE id = ANY($1)",
        ids
    )
    .execute(db)
    .await?;
    Ok(())
}
