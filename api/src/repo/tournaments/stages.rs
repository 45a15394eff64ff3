//! A tournament's games, and how their results update its standings.

use serde::{Deserialize, Serialize};
use sevens_domain::game::{Game, TableResult};
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::db::rows::json_rows;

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

/// The people at each table, in seat order, for the stage `from_stage` and all later stages.
pub async fn tables(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
    from_stage: u16,
) -> Result<Vec<Vec<Uuid>>> {
    let tables = sqlx::query_scalar!(
        "SELECT people FROM tournament_games WHERE tournament_id = $1 AND stage >= $2",
        tournament,
        from_stage as i16
    );
    Ok(tables.fetch_all(db).await?)
}

/// The games of each stage so far.
pub async fn game_ids(db: impl PgExecutor<'_>, tournament: Uuid) -> Result<Vec<Vec<Uuid>>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT array_agg(game_id) AS "ids!" FROM tournament_games WHERE tournament_id = $1 GROUP BY stage"#,
        tournament
    );
    Ok(ids.fetch_all(db).await?)
}

/// Records a stage's tables, and sets each entrant's current game. The caller must then store the
/// games themselves, in the same transaction.
pub async fn insert(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
    stage: u16,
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
        stage as i16,
        json_rows(tables)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// A page of the ids of a tournament's games, ordered by stage and then by table number.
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
#[derive(sqlx::Type)]
#[sqlx(type_name = "table_result")]
pub(in crate::repo) struct ResultRow {
    tournament_id: Uuid,
    user_id: Uuid,
    game_id: Uuid,
    points: i32,
    score: i32,
    was_absent: bool,
}

impl ResultRow {
    pub fn all_of(game_id: Uuid, game: &Game, results: Vec<TableResult>) -> Vec<Self> {
        let Some(stage) = game.stage() else { return vec![] };
        let row = |TableResult { player: user_id, points, score, was_absent }| Self {
            tournament_id: stage.tournament,
            user_id,
            game_id,
            points: points as i32,
            score,
            was_absent,
        };
        results.into_iter().map(row).collect()
    }
}
