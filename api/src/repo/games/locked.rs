//! Locking games for a transaction, and then saving their own rows and events.

use std::collections::HashSet;

use sqlx::PgConnection;
use uuid::Uuid;

use super::Write;
use super::parts::{bind_columns, numbered};
use crate::repo::Result;
use crate::repo::db::rows::column;
use crate::repo::db::statement::Statement;

/// Locks and returns the games that are still at these revisions, skipping any that are already locked.
pub async fn lock(db: &mut PgConnection, games: &[(Uuid, i64)]) -> Result<HashSet<(Uuid, i64)>> {
    if games.is_empty() {
        return Ok(HashSet::new());
    }
    let locked = sqlx::query!(
        r#"SELECT id AS "id!", revision AS "revision!"
           FROM unnest($1::uuid[], $2::int8[]) AS asked (id, revision)
           WHERE EXISTS (SELECT FROM live_games WHERE (id, revision) = (asked.id, asked.revision)
                         FOR UPDATE SKIP LOCKED)
              OR EXISTS (SELECT FROM games WHERE (id, final_revision) = (asked.id, asked.revision)
                         FOR NO KEY UPDATE SKIP LOCKED)"#,
        &column(games, |&(id, _)| id),
        &column(games, |&(_, revision)| revision)
    );
    Ok(locked.fetch_all(db).await?.iter().map(|row| (row.id, row.revision)).collect())
}

/// The games are locked or new, so every write takes effect. A write's events go into one pack with those
/// buffered in the game's live row. A waiting table keeps buffering until it has 512 bytes, because a pack
/// for each person who sits down would take more space than the events do.
const WON: &str = "won AS (
    SELECT *, revision = 0 AS is_new, finished_at IS NULL AS is_live,
           CASE WHEN finished_at IS NOT NULL THEN revision + 1 END AS final_revision,
           CASE WHEN finished_at IS NOT NULL THEN updated_at END AS final_updated_at,
           CASE WHEN finished_at IS NOT NULL THEN state::json END AS final_state,
           CASE WHEN status = 'waiting' AND length(gathered) < 512 THEN gathered ELSE '' END AS unpacked
    FROM (
        SELECT *, coalesce((SELECT events FROM live_games WHERE id = new.id), '') || events AS gathered
        FROM unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) AS new (
            n, id, revision, version, state, events, awaited, deadline, updated_at, due_at, may_postpone,
            status, open_seats, finished_at, live_facet
        )
        OFFSET 0
    ) AS write
), new_packs AS (
    INSERT INTO event_packs SELECT id, version, gathered FROM won WHERE gathered <> unpacked
)";

const INSERT: &str = "new_games AS (
    INSERT INTO games (id, public, invite_code, named_by, quick_match_key, commitments, setup, status, open_seats,
                       finished_at, final_revision, final_updated_at, final_state, live_facet)
    SELECT id, public, invite_code, named_by, quick_match_key, commitments, setup, won.status, won.open_seats,
           won.finished_at, won.final_revision, won.final_updated_at, won.final_state, won.live_facet
    FROM json_populate_recordset(NULL::games, ?::json) AS new JOIN won USING (id)
), new_live_games AS (
    INSERT INTO live_games (id, revision, version, state, events, awaited, deadline, updated_at, due_at)
    SELECT id, 1, version, state, unpacked, awaited, deadline, updated_at, due_at
    FROM won WHERE is_new AND is_live
)";

const UPDATE: &str = "changed_games AS (
    UPDATE games
    SET (status, open_seats, finished_at, final_revision, final_updated_at, final_state, live_facet) =
        (won.status, won.open_seats, won.finished_at, won.final_revision, won.final_updated_at,
         won.final_state, won.live_facet)
    FROM won WHERE games.id = won.id AND NOT is_new
)";

const UPDATE_LIVE: &str = "changed_live_games AS (
    UPDATE live_games AS live
    SET (revision, version, state, events, awaited, deadline, updated_at, due_at) = (
        live.revision + 1, won.version, won.state, won.unpacked, won.awaited, won.deadline, won.updated_at,
        CASE WHEN won.may_postpone THEN won.due_at ELSE least(live.due_at, won.due_at) END
    )
    FROM won WHERE live.id = won.id AND NOT is_new AND is_live
)";

const DELETE_LIVE: &str = "ended_games AS (
    DELETE FROM live_games USING won WHERE live_games.id = won.id AND NOT is_live
)";

pub fn save(statement: &mut Statement, writes: &[&Write]) {
    let games = numbered(writes, |write| [&write.game]);
    statement.with(WON);
    bind_columns!(statement, games: id, revision, version, state, events, awaited, deadline,
        updated_at, due_at, may_postpone, status, open_seats, finished_at);
    statement.bind(column(writes, |write| {
        write.effects.as_ref().and_then(|it| it.live_facet.as_deref())
    }));

    let new = writes.iter().filter_map(|write| write.effects.as_ref()?.new_game.as_ref());
    statement.with_rows(INSERT, new);
    let stored = games.iter().filter(|(_, game)| game.revision > 0);
    let are_live: Vec<_> = stored.map(|(_, game)| game.finished_at.is_none()).collect();
    let parts = [
        (UPDATE, !are_live.is_empty()),
        (UPDATE_LIVE, are_live.contains(&true)),
        (DELETE_LIVE, are_live.contains(&false)),
    ];
    for (part, _) in parts.into_iter().filter(|&(_, is_needed)| is_needed) {
        statement.with(part);
    }
}
