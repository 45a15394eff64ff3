use sevens_domain::bot::Choice;
use sqlx::types::Json;
use uuid::Uuid;

use crate::repo::{Repo, Result};

/// A round's real choices, each with its move's `seq`.
pub type Analysis = Vec<(u32, Choice)>;

impl Repo {
    pub async fn analysis(&self, game: Uuid, round: u8) -> Result<Option<Analysis>> {
        let choices = sqlx::query_scalar!(
            r#"SELECT choices AS "choices: Json<Analysis>" FROM analyses
               WHERE game_id = $1 AND round = $2"#,
            game,
            i16::from(round)
        );
        Ok(choices.fetch_optional(&self.pool).await?.map(|Json(choices)| choices))
    }

    /// Another instance may have just stored it too.
    pub async fn store_analysis(&self, game: Uuid, round: u8, analysis: &Analysis) -> Result<()> {
        sqlx::query!(
            "INSERT INTO analyses (game_id, round, choices) VALUES ($1, $2, $3)
             ON CONFLICT DO NOTHING",
            game,
            i16::from(round),
            Json(analysis) as _
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }
}
