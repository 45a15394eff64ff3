//! Lists of games that are filtered by player, facet, tournament or date.
//!
//! Unfinished games come first, newest first. Ended games follow, most recently ended first.

use serde::Serialize;
use sevens_domain::Time;
use sevens_domain::game::{Status, Visibility};
use sqlx::PgConnection;
use uuid::Uuid;

use super::StoredGame;
use super::facets::{self, FacetFilter};
use super::players::hosting_status;
use crate::repo::Result;
use crate::repo::db::rows::json_rows;
use crate::repo::db::statement::Statement;

/// The `list_id` of all public games.
const PUBLIC: Uuid = Uuid::nil();

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HistoryFilter {
    /// Users who must all have a seat.
    pub with: Vec<Uuid>,
    pub facet: FacetFilter,
    pub tournament: Option<Uuid>,
    /// `since` and `until` bound the time at which a game ended.
    pub since: Option<Time>,
    pub until: Option<Time>,
}

/// The conditions on a list other than its `HistoryFilter`.
#[derive(Clone, Copy, Default)]
pub struct ListScope {
    /// Whose games to list. `None` lists the public games.
    pub user: Option<Uuid>,
    /// Whether to list only the games that the user hosts without playing.
    pub hosting: bool,
    pub my_turn: Option<bool>,
    pub updated_since: Option<Time>,
    /// Whether a waiting game must have an open seat.
    pub is_lobby: bool,
}

/// When a game ended, and its id.
pub type Ended = (Time, Uuid);

impl HistoryFilter {
    /// The id of the list to scan: the tournament's, else that of the user with fewest games, else `PUBLIC`.
    async fn list_id(&self, db: &mut PgConnection, scope: ListScope) -> Result<Uuid> {
        let users: Vec<_> = self.with.iter().copied().chain(scope.user).collect();
        Ok(match (self.tournament, &users[..]) {
            // An unknown id must match nothing, or it could name a user's list or the public one.
            (Some(id), _) => {
                let found = sqlx::query_scalar!("SELECT id FROM tournaments WHERE id = $1", id);
                found.fetch_optional(db).await?.unwrap_or(Uuid::max())
            }
            (None, []) => PUBLIC,
            (None, &[only]) => only,
            (None, users) => {
                let least_busy = sqlx::query_scalar!(
                    r#"SELECT id AS "id!" FROM unnest($1::uuid[]) AS asked (id)
                       ORDER BY (SELECT games FROM stats WHERE user_id = id) NULLS FIRST LIMIT 1"#,
                    users
                );
                least_busy.fetch_one(db).await?
            }
        })
    }

    /// Unfinished games that are older than `before`, newest first.
    pub(super) async fn live(
        &self,
        db: &mut PgConnection,
        scope: ListScope,
        statuses: &[Status],
        before: Uuid,
        limit: i64,
    ) -> Result<Vec<Uuid>> {
        let statuses = || statuses.iter().copied().filter(|status| !status.is_over());
        if self.since.or(self.until).is_some() || statuses().next().is_none() {
            return Ok(vec![]);
        }
        let list_id = self.list_id(db, scope).await?;
        // Only one branch of the `UNION` has rows for a given list. The facet is compared as a range so that
        // only its index can give the order. With `=`, the planner scans all games by id.
        let ids = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM (
                   SELECT id FROM unnest($2::text[]) AS wanted (facet), LATERAL (
                       SELECT id FROM games
                       WHERE public AND live_facet >= facet AND (live_facet, id) < (facet, $3)
                         AND (open_seats > 0 OR status <> 'waiting' OR NOT $10)
                       ORDER BY live_facet DESC, id DESC LIMIT $4
                   ) AS page
                   WHERE $1 = '00000000-0000-0000-0000-000000000000'::uuid
                   UNION ALL
                   SELECT game_id FROM players WHERE user_id = $1 AND updated_at IS NULL
                   UNION ALL
                   SELECT game_id FROM tournament_games WHERE tournament_id = $1 AND NOT finished
               ) AS candidate
               WHERE id < $3 AND EXISTS (
                   SELECT FROM games JOIN live_games USING (id)
                   WHERE id = candidate.id AND live_facet = ANY($2) AND (open_seats > 0 OR status <> 'waiting' OR NOT $10)
                     AND CASE WHEN $6::uuid IS NULL THEN public ELSE EXISTS (
                         SELECT FROM players WHERE (game_id, user_id) = (id, $6) AND players.status = ANY($7)
                     ) END
                     AND cardinality($5::uuid[]) = (
                         SELECT count(*) FROM players
                         WHERE game_id = id AND user_id = ANY($5) AND players.status = games.status AND NOT invited
                     )
                     AND coalesce($8 = (awaited IS NOT DISTINCT FROM $6), true) AND coalesce(updated_at >= $9, true)
                   OFFSET 0
               )
               ORDER BY id DESC LIMIT $4"#,
            list_id,
            &self.facet.facets(statuses()),
            before,
            limit,
            &self.with,
            scope.user,
            scope.parts(statuses()) as _,
            scope.my_turn,
            scope.updated_since,
            scope.is_lobby
        );
        Ok(ids.fetch_all(db).await?)
    }

    /// Ended games, starting just past `last`. The most recently ended is first, or last with `forwards`.
    pub async fn ended(
        &self,
        db: &mut PgConnection,
        scope: ListScope,
        statuses: &[Status],
        (last, forwards): (Option<Ended>, bool),
        limit: i64,
    ) -> Result<Vec<Ended>> {
        let statuses = || statuses.iter().copied().filter(|status| status.is_over());
        if scope.my_turn == Some(true) || statuses().next().is_none() {
            return Ok(vec![]);
        }
        let bound = |time: Option<Time>| time.map(|time| (time, Uuid::nil()));
        let (mut after, mut before) = (bound(self.since), bound(self.until));
        match forwards {
            true => after = after.max(last),
            false => before = before.into_iter().chain(last).min(),
        }
        let ((after, after_id), (before, before_id)) = (after.unzip(), before.unzip());
        let list_id = self.list_id(db, scope).await?;
        // sqlx cannot check this query, because the sort direction is part of its text.
        let order =
            if forwards { "finished_at, game_id" } else { "finished_at DESC, game_id DESC" };
        let query = format!(
            "SELECT finished_at, game_id FROM unnest($2::text[]) AS wanted (name), LATERAL (
                 SELECT finished_at, game_id FROM listings
                 WHERE list_id = $1 AND facet = name
                   AND (finished_at, game_id) > (coalesce($3::timestamptz, '-infinity'), coalesce($4::uuid, $1))
                   AND (finished_at, game_id) < (coalesce($5::timestamptz, 'infinity'), coalesce($6::uuid, $1))
                   AND ($12 OR CASE WHEN $9::uuid IS NULL THEN (SELECT public FROM games WHERE id = game_id) ELSE (
                       SELECT status = ANY($10) AND coalesce(updated_at >= $11, true) FROM players
                       WHERE (players.game_id, user_id) = (listings.game_id, $9)
                   ) END)
                   AND ($8::uuid[] = '{{}}' OR cardinality($8) = (
                       SELECT count(*) FROM players WHERE players.game_id = listings.game_id
                         AND user_id = ANY($8) AND status IN ('finished', 'cancelled')
                   ))
                 ORDER BY {order} LIMIT $7
             ) AS page
             ORDER BY {order} LIMIT $7"
        );
        let games = sqlx::query_as(sqlx::AssertSqlSafe(query))
            .bind(list_id)
            .bind(self.facet.facets(statuses()))
            .bind(after)
            .bind(after_id)
            .bind(before)
            .bind(before_id)
            .bind(limit)
            .bind(&self.with)
            .bind(scope.user)
            .bind(scope.parts(statuses()))
            .bind(scope.updated_since)
            .bind(list_id == PUBLIC && scope.user.is_none());
        Ok(games.fetch_all(db).await?)
    }
}

impl ListScope {
    /// The values of `players.status` to match in the user's own row.
    fn parts(self, statuses: impl Iterator<Item = Status>) -> Vec<&'static str> {
        statuses.map(|it| if self.hosting { hosting_status(it) } else { it.as_str() }).collect()
    }
}

#[derive(Serialize)]
pub(super) struct ListingRow {
    list_id: Uuid,
    game_id: Uuid,
    finished_at: Time,
    facet: String,
}

impl ListingRow {
    /// One row for each list that the game is in. Empty until the game is over.
    pub fn all_of(stored: &StoredGame) -> Vec<Self> {
        let game = &stored.game;
        let Some(finished_at) = game.finished_at() else { return vec![] };
        let lists = (game.people().chain(game.unseated_host()))
            .chain(game.stage().map(|stage| stage.tournament))
            .chain((game.settings().visibility == Visibility::Public).then_some(PUBLIC));
        let facet = facets::of(stored);
        lists
            .map(|list_id| Self { list_id, game_id: stored.id, finished_at, facet: facet.clone() })
            .collect()
    }
}

pub(super) fn add<'a>(statement: &mut Statement, rows: impl Iterator<Item = &'a ListingRow>) {
    statement.with_rows(
        "new_listings AS (INSERT INTO listings SELECT * FROM json_populate_recordset(NULL::listings, ?::json))",
        rows,
    );
}

/// Deletes the listings of ended games.
pub async fn unlist(db: &mut PgConnection, games: &[StoredGame]) -> Result<()> {
    let mut rows = vec![];
    for stored in games {
        // Both facets are tried, since a guest who registered later can change whether it counts as rated.
        for facet in [false, true].map(|rated| facets::with_rated(stored, rated)) {
            let lists = ListingRow::all_of(stored).into_iter();
            rows.extend(lists.map(|row| ListingRow { facet: facet.clone(), ..row }));
        }
    }
    // `OFFSET 0` keeps this to one lookup by key for each row. A join would read all the listings.
    sqlx::query!(
        "DELETE FROM listings WHERE ctid = ANY(ARRAY(
             SELECT found.ctid FROM json_populate_recordset(NULL::listings, $1::text::json) AS gone, LATERAL (
                 SELECT ctid FROM listings
                 WHERE (list_id, facet, finished_at, game_id) = (gone.list_id, gone.facet, gone.finished_at, gone.game_id)
                 OFFSET 0
             ) AS found
         ))",
        json_rows(rows)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Rebuilds a game's listings and live facet, after a change that did not go through a `Write`.
pub async fn relist(db: &mut PgConnection, before: StoredGame, stored: &StoredGame) -> Result<()> {
    unlist(db, &[before]).await?;
    let mut statement = Statement::default();
    add(&mut statement, ListingRow::all_of(stored).iter());
    statement
        .with("facet AS (UPDATE games SET live_facet = ? WHERE id = ? AND finished_at IS NULL)")
        .bind(facets::of(stored))
        .bind(stored.id);
    statement.execute(db).await
}
