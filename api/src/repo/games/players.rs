//! The index from people to their games.

use sevens_domain::Time;
use sevens_domain::career::Finish;
use sevens_domain::game::Status;
use sqlx::PgConnection;
use uuid::Uuid;

use super::StoredGame;
use crate::repo::{Result, column};

/// One person's place in a game, as it now stands.
pub(super) struct PlayerRow {
    game: Uuid,
    user: Uuid,
    /// Whether they are only invited. `None` if they are no longer in the game at all.
    invited: Option<bool>,
    status: Status,
    finished_at: Option<Time>,
    finish: Option<Finish>,
}

impl PlayerRow {
    pub fn of(
        StoredGame { id, game, .. }: &StoredGame,
        user: Uuid,
        ends: &[(Uuid, Finish)],
    ) -> Self {
        let present = game.people().any(|person| person == user);
        Self {
            game: *id,
            user,
            invited: present.then(|| game.invited().contains(&user)),
            status: game.status(),
            finished_at: game.finished_at(),
            finish: ends.iter().find(|&&(person, _)| person == user).map(|&(_, finish)| finish),
        }
    }
}

pub(super) async fn update(db: &mut PgConnection, players: &[&PlayerRow]) -> Result<()> {
    if players.is_empty() {
        return Ok(());
    }
    sqlx::query!(
        "WITH new AS (
             SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::bool[], $4::text[], $5::timestamptz[],
                                  $6::bool[], $7::bool[], $8::int2[], $9::int4[])
                 AS new (game_id, user_id, invited, status, finished_at, won, rated, rounds, score)
         ), departed AS (
             DELETE FROM players
             WHERE (game_id, user_id) IN (SELECT game_id, user_id FROM new WHERE invited IS NULL)
         )
         INSERT INTO players (game_id, user_id, invited, status, finished_at, won, rated, rounds, score)
         SELECT * FROM new WHERE invited IS NOT NULL
         ON CONFLICT (game_id, user_id) DO UPDATE
         SET (invited, status, finished_at, won, rated, rounds, score) =
             (excluded.invited, excluded.status, excluded.finished_at, excluded.won, excluded.rated,
              excluded.rounds, excluded.score)",
        &column(players, |player| player.game),
        &column(players, |player| player.user),
        column(players, |player| player.invited) as _,
        column(players, |player| player.status.as_str()) as _,
        column(players, |player| player.finished_at) as _,
        column(players, |player| player.finish.map(|finish| finish.won)) as _,
        column(players, |player| player.finish.map(|finish| finish.rated)) as _,
        column(players, |player| player.finish.map(|finish| i16::from(finish.rounds))) as _,
        column(players, |player| player.finish.map(|finish| finish.score)) as _,
    )
    .execute(db)
    .await?;
    Ok(())
}
