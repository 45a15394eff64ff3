//! Whole histories, several games at a time.

use futures_util::future::try_join_all;
use sevens_domain::Time;
use sevens_domain::game::{EndedRound, Event};
use sqlx::PgConnection;
use uuid::Uuid;

use super::events::{EventRow, event_row};
use super::{StoredGame, rounds};
use crate::repo::{Error, Repo, Result, column};

pub struct History {
    pub rounds: Vec<EndedRound>,
    pub events: Vec<Event>,
}

/// Which finished games are wanted.
#[derive(Debug, Clone, Copy)]
pub struct RecordFilter {
    /// This user's, private ones too. With `None`, all the public ones.
    pub player: Option<Uuid>,
    /// Only games later than this by `finished_at` and then id. The nil id includes the time itself.
    pub after: Option<(Time, Uuid)>,
    pub until: Option<Time>,
}

impl Repo {
    /// By `finished_at`, oldest first.
    pub async fn finished_games(
        &self,
        filter: RecordFilter,
        limit: i64,
    ) -> Result<Vec<StoredGame>> {
        let (time, id) = filter.after.unwrap_or((Time::UNIX_EPOCH, Uuid::nil()));
        let ids = match filter.player {
            None => sqlx::query_scalar!(
                "SELECT id FROM games
                 WHERE public AND status = 'finished' AND (finished_at, id) > ($1, $2)
                   AND finished_at < coalesce($3::timestamptz, 'infinity')
                 ORDER BY finished_at, id LIMIT $4",
                time,
                id,
                filter.until,
                limit
            ),
            Some(player) => sqlx::query_scalar!(
                "SELECT game_id FROM players
                 WHERE user_id = $5 AND status = 'finished' AND (finished_at, game_id) > ($1, $2)
                   AND finished_at < coalesce($3::timestamptz, 'infinity')
                 ORDER BY finished_at, game_id LIMIT $4",
                time,
                id,
                filter.until,
                limit,
                player
            ),
        };
        let ids = ids.fetch_all(&self.pool).await?;
        Ok(try_join_all(ids.into_iter().map(|id| self.game(id)))
            .await?
            .into_iter()
            .flatten()
            .collect())
    }

    /// For games that are over, and so cannot have moved on since they were read.
    pub async fn histories(&self, games: &[StoredGame]) -> Result<Vec<History>> {
        histories(&mut *self.pool.acquire().await?, games).await?.into_iter().collect()
    }
}

/// The inner error is for a game whose rows cannot be read.
pub(in crate::repo) async fn histories(
    db: &mut PgConnection,
    games: &[StoredGame],
) -> Result<Vec<Result<History>>> {
    let ids = column(games, |stored| stored.id);
    let round_rows = rounds::rows(&mut *db, &ids).await?;
    let event_rows = sqlx::query!(
        r#"SELECT game_id, seq, at, type AS event_type, round, seat, card, moved_by, user_id, bot, entropy
           FROM events WHERE game_id = ANY($1) ORDER BY game_id, seq"#,
        &ids
    )
    .fetch_all(db)
    .await?;

    let history = |stored: &StoredGame| {
        let rounds = rounds::restore_all(&round_rows, stored)?;
        let own = &event_rows[event_rows.partition_point(|row| row.game_id < stored.id)..];
        let events = (own.iter().take_while(|row| row.game_id == stored.id))
            .map(|row| event_row!(row).restore(&rounds).ok_or_else(|| Error::damaged("event")));
        Ok(History { events: events.collect::<Result<_>>()?, rounds })
    };
    Ok(games.iter().map(history).collect())
}
