//! A tournament's games, and how their results update its standings.

use serde::{Deserialize, Serialize};
use sevens_domain::game::{Game, TableResult};
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::db::rows::json_rows;
use crate::repo::db::statement::Statement;
use crate::repo::{Page, PageRequest, Result};

#[derive(Serialize)]
pub struct TableRow {
    pub game_id: Uuid,
    pub number: usize,
    pub people: Vec<Uuid>,
}

/// A table's stage and number.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct TableKey(i16, i16);

/// Who sat at each table so far, in seat order.
pub async fn tables(db: impl PgExecutor<'_>, tournament: Uuid) -> Result<Vec<Vec<Uuid>>> {
    let tables = sqlx::query_scalar!(
        "SELECT people FROM tournament_games WHERE tournament_id = $1",
        tournament
    );
    Ok(tables.fetch_all(db).await?)
}

/// The games of every stage so far.
pub async fn game_ids(db: impl PgExecutor<'_>, tournament: Uuid) -> Result<Vec<Uuid>> {
    let ids = sqlx::query_scalar!(
        "SELECT game_id FROM tournament_games WHERE tournament_id = $1",
        tournament
    );
    Ok(ids.fetch_all(db).await?)
}

/// The caller must then store the games themselves, in the same transaction.
pub async fn insert(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
    stage: u8,
    tables: &[TableRow],
) -> Result<()> {
    sqlx::query!(
        "WITH seated AS (
             INSERT INTO tournament_games (tournament_id, stage, game_id, number, people)
             SELECT $1, $2, game_id, number, people
             FROM json_populate_recordset(NULL::tournament_games, $3::text::json)
             RETURNING game_id, people
         )
         UPDATE entrants SET game_id = seated.game_id
         FROM seated, unnest(people) AS person
         WHERE (tournament_id, user_id) = ($1, person)",
        tournament,
        i16::from(stage),
        json_rows(tables)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Ordered by stage, then by table.
pub async fn games(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
    stage: Option<u32>,
    finished: Option<bool>,
    request: PageRequest<TableKey>,
) -> Result<Page<Uuid, TableKey>> {
    let TableKey(last_stage, last_number) = request.after.unwrap_or(TableKey(0, 0));
    let (first, last) = stage.map_or((0, i16::MAX), |stage| (stage as i16, stage as i16));
    let rows = sqlx::query!(
        "SELECT game_id, stage, number FROM tournament_games
         WHERE tournament_id = $1 AND (stage, number) > ($2, $3) AND stage BETWEEN $4 AND $5
           AND finished = coalesce($6, finished)
         ORDER BY stage, number LIMIT $7",
        tournament,
        last_stage,
        last_number,
        first,
        last,
        finished,
        request.rows()
    );
    let page = request.page(rows.fetch_all(db).await?, |row| TableKey(row.stage, row.number));
    Ok(page.map(|row| row.game_id))
}

/// What a finished game adds to a row of `entrants`.
#[derive(Serialize)]
pub(in crate::repo) struct ResultRow {
    tournament_id: Uuid,
    user_id: Uuid,
    game_id: Uuid,
    points: u32,
    score: i32,
    withdrawn: bool,
}

impl ResultRow {
    pub fn all_of(game_id: Uuid, game: &Game, results: Vec<TableResult>) -> Vec<Self> {
        let Some(stage) = game.stage() else { return vec![] };
        let row = |TableResult { player: user_id, points, score, was_absent: withdrawn }| Self {
            tournament_id: stage.tournament,
            user_id,
            game_id,
            points,
            score,
            withdrawn,
        };
        results.into_iter().map(row).collect()
    }
}

/// Adds finished games' results to the standings, notifies the entrants who are withdrawn for absence, and
/// makes the tournaments due.
pub(in crate::repo) fn add_results<'a>(
    statement: &mut Statement,
    rows: impl Iterator<Item = &'a ResultRow>,
) {
    statement.with_rows(
        "result AS (
             SELECT * FROM json_populate_recordset(NULL::entrants, ?::json)
         ), changed_standings AS (
             UPDATE entrants
             SET (points, score, games, withdrawn, game_id) =
                 (entrants.points + result.points, entrants.score + result.score, entrants.games + 1,
                  entrants.withdrawn OR result.withdrawn, NULL),
                 absent_at = CASE WHEN result.withdrawn AND NOT entrants.withdrawn THEN clock() END
             FROM result
             WHERE (entrants.tournament_id, entrants.user_id) = (result.tournament_id, result.user_id)
             RETURNING entrants.tournament_id, entrants.user_id, entrants.absent_at
         ), told_absent AS (
             INSERT INTO messages (user_id, webhook_id, type, tournament_id)
             SELECT user_id, id, 'tournament_withdrawn', tournament_id
             FROM changed_standings JOIN webhooks USING (user_id)
             WHERE absent_at IS NOT NULL AND enabled AND 'tournament_withdrawn' = ANY(types)
         ), finished_tables AS (
             UPDATE tournament_games SET finished = true
             WHERE game_id = ANY(ARRAY(SELECT game_id FROM result))
         ), newly_due AS (
             INSERT INTO due_tournaments (tournament_id) SELECT DISTINCT tournament_id FROM result
         )",
        rows,
    );
}
