//! Analyses of rounds, each stored when it is first requested.

use sevens_domain::bot::Choice;
use sqlx::PgExecutor;
use sqlx::types::Json;
use uuid::Uuid;

use crate::repo::Result;

/// A round's turns that had more than one legal move, each with its move's `seq`.
pub type Analysis = Vec<(u32, Choice)>;

pub async fn find(db: impl PgExecutor<'_>, game: Uuid, round: u8) -> Result<Option<Analysis>> {
    let found = sqlx::query_scalar!(
        r#"SELECT choices AS "choices: Json<Analysis>" FROM analyses WHERE game_id = $1 AND round = $2"#,
        game,
        i16::from(round)
    );
    Ok(found.fetch_optional(db).await?.map(|Json(analysis)| analysis))
}

/// Stores a round's analysis. Does nothing if another instance has just stored the same analysis.
pub async fn save(
    db: impl PgExecutor<'_>,
    game: Uuid,
    round: u8,
    analysis: &Analysis,
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO analyses (game_id, round, choices) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        game,
        i16::from(round),
        Json(analysis) as _
    )
    .execute(db)
    .await?;
    Ok(())
}
