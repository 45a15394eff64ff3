//! Writes in the middle of a round: one statement, which is a compare-and-swap on each game's revision.

use sqlx::PgConnection;

use super::parts::{self, bind_columns, numbered};
use super::{Verdict, Write};
use crate::repo::Result;
use crate::repo::db::rows::column;
use crate::repo::db::statement::Statement;

const USED_KEYS: &str = "repeated AS (
    SELECT n FROM response WHERE EXISTS (
        SELECT FROM stored_responses
        WHERE (scope_id, user_id, key) = (response.scope_id, response.user_id, response.key) OFFSET 0
    )
)";
const NO_USED_KEYS: &str = "repeated AS (SELECT 0 AS n WHERE false)";

/// If two writes of a batch are for the same game, only one of them wins.
const SWAP: &str = "won AS (
    UPDATE live_games AS live
    SET (revision, version, state, events, awaited, deadline, updated_at, due_at) = (
        live.revision + 1, new.version, new.state, live.events || new.events,
        new.awaited, new.deadline, new.updated_at,
        CASE WHEN new.may_postpone THEN new.due_at ELSE least(live.due_at, new.due_at) END
    )
    FROM unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) AS new (
        n, id, revision, version, state, events, awaited, deadline, updated_at, due_at, may_postpone
    )
    CROSS JOIN LATERAL (
        SELECT id FROM live_games WHERE (id, revision) = (new.id, new.revision)
        FOR NO KEY UPDATE SKIP LOCKED
    ) AS locked
    WHERE live.id = locked.id AND live.revision = new.revision AND new.n NOT IN (TABLE repeated)
    RETURNING new.n
)";

/// A write conflicts if its game's revision has changed, if another transaction has the game locked, or if
/// its idempotency key has been used. So a batch never waits for a game's lock.
pub async fn commit(db: &mut PgConnection, writes: &[Write]) -> Result<Vec<Verdict>> {
    let (writes, mut statement) = (column(writes, |write| write), Statement::default());
    let games = numbered(&writes, |write| [&write.game]);
    let has_keys = parts::add_responses(&mut statement, &writes);
    statement.with(if has_keys { USED_KEYS } else { NO_USED_KEYS }).with(SWAP);
    bind_columns!(statement, games: id, revision, version, state, events, awaited, deadline,
        updated_at, due_at, may_postpone);
    parts::add_messages(&mut statement, &writes);
    if has_keys {
        statement.with(parts::INSERT_RESPONSES);
    }
    let won = statement.select(db, "SELECT n FROM won").await?;
    Ok(column(
        &games,
        |(n, _)| if won.contains(n) { Verdict::Committed } else { Verdict::Conflict },
    ))
}
