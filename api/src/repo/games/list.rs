//! Lists of games. Each query finds a page of ids by an index, and the caller then reads the games.

use serde::{Deserialize, Serialize};
use sevens_domain::Time;
use sevens_domain::game::Status;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use super::UnfinishedGame;
use super::filters::{HistoryFilter, ListScope};
use super::players::Part;
use crate::repo::{Page, PageRequest, Result};

/// If at least this many of a user's games have changed since `updated_since`, scanning the user's games in
/// id order finds a page faster than fetching and sorting the changed games.
const MANY_GAMES: usize = 400;

/// Begins the transaction for a filtered list, which queries live games and then ended games. Both
/// queries see one snapshot, so a game that ends between them is not listed twice. A generic plan
/// is forced because one plan suits any filter, and in a large database Postgres would otherwise
/// replan the queries each time.
const BEGIN_FILTERING: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL plan_cache_mode = force_generic_plan";

#[derive(Debug, Clone, Default)]
pub struct GameFilter {
    /// The statuses to list. An empty list means every status.
    pub statuses: Vec<Status>,
    /// `Some(true)` lists only the games that await the user's move, and `Some(false)` only the
    /// others.
    pub my_turn: Option<bool>,
    pub updated_since: Option<Time>,
    /// Whether to list only the games that the user hosts without playing.
    pub hosting: bool,
    pub history: HistoryFilter,
}

impl GameFilter {
    pub fn has_history_filter(&self) -> bool {
        self.history != HistoryFilter::default()
    }

    fn admits(&self, status: Status) -> bool {
        self.statuses.is_empty() || self.statuses.contains(&status)
    }

    /// The values of `players.status` that match this filter, for a user who has this role in a game.
    fn statuses(&self, part: Part) -> Vec<&'static str> {
        let wanted = Status::ALL.iter().filter(|&&status| self.admits(status));
        wanted.map(|&status| part.status_in(status)).collect()
    }
}

/// A game's sort key in a list, which is also the page cursor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameKey {
    /// The turn's deadline, in Unix milliseconds. Set only in a list that is ordered by deadline.
    #[serde(skip_serializing_if = "Option::is_none")]
    deadline: Option<i64>,
    /// When the game ended. Set only in a list with a history filter.
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<Time>,
    id: Uuid,
}

type Request = PageRequest<GameKey>;
type Ids = Page<Uuid, GameKey>;

/// Public games, newest first. A filter that names the `waiting` status is treated as a request for
/// the lobby, so waiting games with no open seat are left out.
pub async fn public(
    db: impl PgExecutor<'_>,
    filter: &GameFilter,
    player: Option<Uuid>,
    request: Request,
) -> Result<Ids> {
    let statuses = filter.statuses(Part::Seated);
    let lobby = filter.statuses.contains(&Status::Waiting);
    let ids = match player {
        // The status is compared as a range, so that only the index on status can return the rows in the
        // required order. With `=`, the planner would scan all games by id, however few of them are waiting.
        None => {
            sqlx::query_scalar!(
                r#"SELECT id AS "id!" FROM unnest($1::text[]) AS wanted (status), LATERAL (
                       (SELECT id FROM live_games
                        WHERE public AND status >= wanted.status AND (status, id) < (wanted.status, $2)
                          AND NOT ($4 AND status = 'waiting' AND open_seats = 0)
                        ORDER BY status DESC, id DESC LIMIT $3)
                       UNION ALL
                       (SELECT id FROM games
                        WHERE public AND status >= wanted.status AND (status, id) < (wanted.status, $2)
                        ORDER BY status DESC, id DESC LIMIT $3)
                   ) AS game
                   ORDER BY id DESC LIMIT $3"#,
                statuses as _,
                before(request),
                request.rows(),
                lobby
            )
            .fetch_all(db)
            .await?
        }
        Some(player) => {
            sqlx::query_scalar!(
                r#"SELECT id AS "id!" FROM unfinished_games
                   WHERE user_id = $5 AND part = 'seated' AND status = ANY($1) AND id < $2 AND public
                     AND NOT ($4 AND status = 'waiting' AND open_seats = 0)
                   UNION ALL
                   SELECT game_id FROM unnest($1::text[]) AS wanted (status), LATERAL (
                       SELECT game_id FROM players
                       WHERE user_id = $5 AND players.status = wanted.status AND game_id < $2
                         AND (SELECT public FROM games WHERE id = game_id)
                       ORDER BY game_id DESC LIMIT $3
                   ) AS game
                   ORDER BY 1 DESC LIMIT $3"#,
                statuses as _,
                before(request),
                request.rows(),
                lobby,
                player
            )
            .fetch_all(db)
            .await?
        }
    };
    Ok(newest_first(ids, request))
}

/// The games that a user sits in or is invited to, newest first. For `my_turn=true`, see [`awaiting`].
pub async fn of_user(
    db: impl PgExecutor<'_>,
    user: Uuid,
    filter: &GameFilter,
    request: Request,
) -> Result<Ids> {
    let scope = ListScope { hosting: filter.hosting, ..ListScope::default() };
    // If few ended games have changed since `updated_since`, they are found through the index on
    // `updated_at`. Otherwise the user's games are scanned in id order.
    let ids = sqlx::query_scalar!(
        r#"WITH changed AS (
               SELECT game_id, status FROM players WHERE user_id = $1 AND updated_at >= $4
               ORDER BY updated_at LIMIT $9
           ), choice AS (SELECT $4 IS NOT NULL AND count(*) < $9 AS are_few FROM changed)
           SELECT id AS "id!" FROM unfinished_games
           WHERE user_id = $1 AND part = ANY($5) AND status = ANY($6) AND id < $2
             AND coalesce(updated_at >= $4, true) AND NOT ($8 AND awaited IS NOT DISTINCT FROM $1)
           UNION ALL
           SELECT game_id FROM changed WHERE (TABLE choice) AND status = ANY($7) AND game_id < $2
           UNION ALL
           SELECT game_id FROM unnest($7::text[]) AS wanted (status), LATERAL (
               SELECT game_id FROM players
               WHERE NOT (TABLE choice) AND user_id = $1 AND players.status = wanted.status AND game_id < $2
                 AND coalesce(updated_at >= $4, true)
               ORDER BY game_id DESC LIMIT $3
           ) AS game
           ORDER BY 1 DESC LIMIT $3"#,
        user,
        before(request),
        request.rows(),
        filter.updated_since,
        scope.live_parts() as _,
        filter.statuses(Part::Seated) as _,
        filter.statuses(scope.part()) as _,
        filter.my_turn == Some(false),
        MANY_GAMES as i64
    );
    Ok(newest_first(ids.fetch_all(db).await?, request))
}

/// Lists a page of the games that match `filter`, including its `HistoryFilter`. It searches the games of
/// `user`, or the public games if `user` is `None`.
pub async fn filtered(
    pool: &PgPool,
    user: Option<Uuid>,
    filter: &GameFilter,
    request: Request,
) -> Result<Ids> {
    let GameFilter { hosting, my_turn, updated_since, ref history, .. } = *filter;
    let is_lobby = user.is_none() && filter.statuses.contains(&Status::Waiting);
    let scope = ListScope { user, hosting, my_turn, updated_since, is_lobby };
    let statuses: Vec<_> = Status::ALL.iter().copied().filter(|&it| filter.admits(it)).collect();
    let last_ended = request.after.and_then(|key| Some((key.ended?, key.id)));

    let (mut keys, mut db) = (vec![], pool.begin_with(BEGIN_FILTERING).await?);
    if last_ended.is_none() {
        let live = history.live(&mut db, scope, &statuses, before(request), request.rows()).await?;
        keys.extend(live.into_iter().map(|id| GameKey { id, deadline: None, ended: None }));
    }
    let wanted = request.rows() - keys.len() as i64;
    let ended = history.ended(&mut db, scope, &statuses, (last_ended, false), wanted).await?;
    db.commit().await?;
    keys.extend(ended.into_iter().map(|(at, id)| GameKey { id, deadline: None, ended: Some(at) }));
    Ok(request.page(keys, |&key| key).map(|key| key.id))
}

/// The waiting tables that a user hosts without playing.
pub async fn hosted_waiting(db: impl PgExecutor<'_>, user: Uuid) -> Result<Vec<Uuid>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM unfinished_games WHERE user_id = $1 AND part = 'hosting' AND status = 'waiting'"#,
        user
    );
    Ok(ids.fetch_all(db).await?)
}

/// The games among `games` that await the user's move, earliest deadline first.
pub fn awaiting(games: &[UnfinishedGame], filter: &GameFilter, request: Request) -> Ids {
    let mut keys: Vec<_> = (games.iter())
        .filter(|game| {
            !filter.hosting
                && filter.admits(Status::Active)
                && Some(game.updated_at) >= filter.updated_since
        })
        .map(|game| GameKey {
            deadline: game.deadline.map(|at| at.timestamp_millis()),
            ended: None,
            id: game.id,
        })
        .filter(|&key| key.deadline.is_some() && Some(key) > request.after)
        .collect();
    keys.sort();
    request.page(keys, |&key| key).map(|key| key.id)
}

/// The id below which the page starts. Ids are UUIDv7, so a lower id means an older game.
fn before(request: Request) -> Uuid {
    request.after.map_or(Uuid::max(), |key| key.id)
}

fn newest_first(ids: Vec<Uuid>, request: Request) -> Ids {
    request.page(ids, |&id| GameKey { id, deadline: None, ended: None })
}
