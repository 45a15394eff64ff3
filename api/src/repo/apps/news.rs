//! The games and tournaments that an app's stream may have news of.

use sevens_domain::Time;
use sevens_domain::game::NoticeKind;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;

/// One user's part in one game.
pub struct Part {
    pub user: Uuid,
    pub game: Uuid,
    /// The game's revision. `None` once the game is over.
    pub revision: Option<i64>,
}

/// Lists these users' unfinished games, and their games that ended at or after `since`. Of the
/// ended games, only each user's `limit` most recently updated are listed.
pub async fn games(
    db: impl PgExecutor<'_>,
    users: &[Uuid],
    since: Time,
    limit: i64,
) -> Result<Vec<Part>> {
    let parts = sqlx::query_as!(
        Part,
        r#"SELECT asked.user_id AS "user!", game_id AS "game!",
                  (SELECT revision FROM live_games WHERE id = game_id) AS revision
           FROM unnest($1::uuid[]) AS asked (user_id), LATERAL (
               SELECT game_id FROM live_players
               WHERE user_id = asked.user_id AND live_players.part IN ('hosting', 'invited', 'seated')
               UNION ALL
               (SELECT game_id FROM players
                WHERE user_id = asked.user_id AND updated_at >= $2 AND finished_at >= $2
                ORDER BY updated_at DESC LIMIT $3)
           ) AS part
           ORDER BY revision NULLS LAST, game_id"#,
        users,
        since,
        limit
    );
    Ok(parts.fetch_all(db).await?)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TournamentEvent {
    pub id: Uuid,
    pub tournament: Uuid,
    pub kind: NoticeKind,
    pub at: Time,
    pub deadline: Option<Time>,
}

/// The notices about tournaments since `since`, oldest first. Each notice comes with its recipients among
/// `users`.
pub async fn tournament_events(
    db: impl PgExecutor<'_>,
    users: &[Uuid],
    since: Time,
) -> Result<Vec<(TournamentEvent, Vec<Uuid>)>> {
    let rows = sqlx::query!(
        r#"SELECT id, tournament_id, type AS kind, at, deadline, array_agg(user_id) AS "users!"
           FROM tournament_notices, unnest(recipients) AS user_id
           WHERE at >= $2 AND user_id IN (SELECT unnest($1::uuid[]))
           GROUP BY id ORDER BY at, id"#,
        users,
        since
    );
    let events = rows.fetch_all(db).await?.into_iter().filter_map(|row| {
        let (id, tournament, at, deadline) = (row.id, row.tournament_id, row.at, row.deadline);
        Some((
            TournamentEvent { id, tournament, kind: row.kind.parse().ok()?, at, deadline },
            row.users,
        ))
    });
    Ok(events.collect())
}
