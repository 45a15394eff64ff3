//! An upgrade step that converts saved games from the JSON of versions 0.1.0 and 0.2.0 to the current
//! snapshot format.

use sevens_domain::game::Game;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::repo::Result;

const GAMES_AT_ONCE: i64 = 2000;

/// Converts every saved game. A game that cannot be read is left as it is, for the audit to report.
pub async fn run(db: &mut PgConnection) -> Result<()> {
    let mut last = Uuid::nil();
    loop {
        let page = sqlx::query!(
            r#"SELECT id AS "id!", saved AS "saved!" FROM current_games WHERE id > $1 ORDER BY id LIMIT $2"#,
            last,
            GAMES_AT_ONCE
        );
        let page = page.fetch_all(&mut *db).await?;
        let Some(newest) = page.last() else { return Ok(()) };
        let (ids, saved): (Vec<_>, Vec<_>) = (page.iter())
            .filter_map(|row| Some((row.id, Game::restore_from_json(&row.saved).ok()?.save())))
            .unzip();
        // The statement gives the batch's range of ids, so that neither of its updates scans a whole table.
        sqlx::query!(
            "WITH new AS (SELECT * FROM unnest($1::uuid[], $2::bytea[]) AS new (id, saved)), live AS (
                 UPDATE live_games AS game SET saved = new.saved FROM new
                 WHERE game.id = new.id AND game.id > $3 AND game.id <= $4
             )
             UPDATE games AS game SET saved = new.saved FROM new
             WHERE game.id = new.id AND game.id > $3 AND game.id <= $4",
            &ids,
            &saved,
            last,
            newest.id
        )
        .execute(&mut *db)
        .await?;
        last = newest.id;
    }
}
