use sevens_domain::tournament::{SavedTournament, Tournament};
use uuid::Uuid;

use super::Snapshot;
use crate::repo::Result;

/// Everything that is stored about one tournament, apart from its games themselves.
pub struct TournamentFacts {
    pub id: Uuid,
    /// `None` if the stored state cannot be parsed.
    pub tournament: Option<Tournament>,
    /// The tournament's own row, as `(organiser, public, status, season, who named it)`.
    pub columns: (Uuid, bool, String, i16, Uuid),
    /// The tournament's entrants, as `(user, points, score, games, game in play, status)`.
    pub entrants: Vec<(Uuid, i32, i32, i32, Option<Uuid>, String)>,
    /// The tournament's games, as `(game, stage, finished, people)`.
    pub tables: Vec<(Uuid, i16, bool, Vec<Uuid>)>,
    pub is_due: bool,
}

impl Snapshot {
    /// Reads the first tournament whose id is greater than `last`. Tournaments are read one at a time,
    /// because each can have thousands of games.
    pub async fn tournament_after(&mut self, last: Uuid) -> Result<Option<TournamentFacts>> {
        let facts = sqlx::query!(
            r#"SELECT id, organiser_id, public, status, season, named_by, state::text AS "state!",
                      ARRAY(SELECT (user_id, points, score, games, game_id, status) FROM entrants
                            WHERE tournament_id = id)
                          AS "entrants!: Vec<(Uuid, i32, i32, i32, Option<Uuid>, String)>",
                      ARRAY(SELECT (game_id, stage, finished, people) FROM tournament_games
                            WHERE tournament_id = id) AS "tables!: Vec<(Uuid, i16, bool, Vec<Uuid>)>",
                      EXISTS (SELECT FROM due_tournaments WHERE tournament_id = tournaments.id)
                          AS "is_due!"
               FROM tournaments WHERE id > $1 ORDER BY id LIMIT 1"#,
            last
        )
        .map(|row| TournamentFacts {
            id: row.id,
            tournament: serde_json::from_str(&row.state).ok().map(|SavedTournament(it)| it),
            columns: (row.organiser_id, row.public, row.status, row.season, row.named_by),
            entrants: row.entrants,
            tables: row.tables,
            is_due: row.is_due,
        });
        Ok(facts.fetch_optional(&mut self.0).await?)
    }
}
