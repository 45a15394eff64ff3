//! Lists of games that are filtered by player, facet, tournament or date.
//!
//! Unfinished games come first, newest first. Ended games follow, most recently ended first.

use sevens_domain::Time;
use sevens_domain::game::Status;
use sqlx::PgConnection;
use uuid::Uuid;

use super::facets::FacetFilter;
use super::players::Part;
use crate::repo::Result;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HistoryFilter {
    /// Lists only the games in which all of these users have a seat.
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
    /// Whether to leave out waiting games that have no open seat, as the lobby does.
    pub is_lobby: bool,
}

/// When a game ended, and its id.
pub type Ended = (Time, Uuid);

impl HistoryFilter {
    /// Picks the user whose games the query scans. Of the users who must be in every listed game,
    /// this is the one with the fewest games. `None` if the query scans a tournament's games or the
    /// public games instead.
    async fn user_to_scan(&self, db: &mut PgConnection, scope: ListScope) -> Result<Option<Uuid>> {
        let users: Vec<_> = self.with.iter().copied().chain(scope.user).collect();
        if self.tournament.is_some() || users.len() < 2 {
            return Ok(users.first().copied().filter(|_| self.tournament.is_none()));
        }
        let least_busy = sqlx::query_scalar!(
            "SELECT user_id FROM accounts WHERE user_id = ANY($1) ORDER BY games LIMIT 1",
            &users
        );
        Ok(least_busy.fetch_optional(db).await?)
    }

    /// The ids of the unfinished games that match the filter and are older than the game `before`, newest
    /// first.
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
        let user = self.user_to_scan(db, scope).await?;
        // The facet is compared as a range, so that only the facet's index can return the rows in the
        // required order. With `=`, the planner would scan all games by id. For any one call, only one branch
        // of the `UNION` returns rows.
        let ids = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM (
                   SELECT id FROM unnest($2::int4[]) AS wanted (facet), LATERAL (
                       SELECT id FROM live_games AS game
                       WHERE public AND game.facet >= wanted.facet AND (game.facet, id) < (wanted.facet, $3)
                         AND (open_seats > 0 OR status <> 'waiting' OR NOT $10)
                       ORDER BY game.facet DESC, id DESC LIMIT $4
                   ) AS page
                   WHERE $1::uuid IS NULL AND $11::uuid IS NULL
                   UNION ALL
                   SELECT game_id FROM live_players WHERE user_id = $1 AND part IN ('hosting', 'invited', 'seated')
                   UNION ALL
                   SELECT game_id FROM tournament_games WHERE tournament_id = $11 AND NOT finished
               ) AS candidate
               WHERE id < $3 AND EXISTS (
                   SELECT FROM live_games
                   WHERE id = candidate.id AND facet = ANY($2) AND (open_seats > 0 OR status <> 'waiting' OR NOT $10)
                     AND CASE WHEN $6::uuid IS NULL THEN public ELSE EXISTS (
                         SELECT FROM live_players WHERE (user_id, game_id) = ($6, id) AND part = ANY($7) OFFSET 0
                     ) END
                     AND cardinality($5::uuid[]) = (
                         SELECT count(*) FROM live_players WHERE user_id = ANY($5) AND (part, game_id) = ('seated', id)
                     )
                     AND coalesce($8 = (awaited IS NOT DISTINCT FROM $6), true) AND coalesce(updated_at >= $9, true)
                   OFFSET 0
               )
               ORDER BY id DESC LIMIT $4"#,
            user,
            &self.facet.facets(statuses()),
            before,
            limit,
            &self.with,
            scope.user,
            scope.live_parts() as _,
            scope.my_turn,
            scope.updated_since,
            scope.is_lobby,
            self.tournament
        );
        Ok(ids.fetch_all(db).await?)
    }

    /// Ended games, starting just past `last`. They are listed most recently ended first, or in the
    /// opposite order if `forwards` is set.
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
        let user = self.user_to_scan(db, scope).await?;
        // sqlx cannot check this query, because the list and the sort direction are part of its text.
        let list = match (self.tournament, user) {
            (Some(_), _) => {
                "SELECT id AS game_id, facet, finished_at FROM games WHERE tournament_id = $1"
            }
            (_, Some(_)) => "SELECT game_id, facet, finished_at FROM players WHERE user_id = $1",
            _ => "SELECT id AS game_id, facet, finished_at FROM games WHERE public",
        };
        let order =
            if forwards { "finished_at, game_id" } else { "finished_at DESC, game_id DESC" };
        let query = format!(
            "SELECT finished_at, game_id FROM unnest($2::int4[]) AS wanted (number), LATERAL (
                 SELECT finished_at, game_id FROM ({list}) AS list
                 WHERE facet = number
                   AND (finished_at, game_id) > (coalesce($3::timestamptz, '-infinity'), coalesce($4::uuid, $1))
                   AND (finished_at, game_id) < (coalesce($5::timestamptz, 'infinity'), coalesce($6::uuid, $1))
                   AND ($12 OR CASE WHEN $9::uuid IS NULL THEN (SELECT public FROM games WHERE id = game_id) ELSE (
                       SELECT coalesce(updated_at >= $11, true) FROM players
                       WHERE (user_id, players.game_id) = ($9, list.game_id) AND status = ANY($10)
                   ) END)
                   AND ($8::uuid[] = '{{}}' OR cardinality($8) = (
                       SELECT count(*) FROM players WHERE players.game_id = list.game_id
                         AND user_id = ANY($8) AND status IN ('cancelled', 'finished')
                   ))
                 ORDER BY {order} LIMIT $7
             ) AS page
             ORDER BY {order} LIMIT $7"
        );
        let list_id = self.tournament.or(user);
        let games = sqlx::query_as(sqlx::AssertSqlSafe(query))
            .bind(list_id.unwrap_or_default())
            .bind(self.facet.facets(statuses()))
            .bind(after)
            .bind(after_id)
            .bind(before)
            .bind(before_id)
            .bind(limit)
            .bind(&self.with)
            .bind(scope.user)
            .bind(statuses().map(|status| scope.part().status_in(status)).collect::<Vec<_>>())
            .bind(scope.updated_since)
            .bind(list_id.is_none());
        Ok(games.fetch_all(db).await?)
    }
}

impl ListScope {
    /// The role, seated or hosting, that the user must have had in an ended game for it to be listed.
    pub(super) const fn part(self) -> Part {
        if self.hosting { Part::Hosting } else { Part::Seated }
    }

    /// The roles that the user may have in an unfinished game for it to be listed.
    pub(super) fn live_parts(self) -> Vec<&'static str> {
        let parts: &[_] =
            if self.hosting { &[Part::Hosting] } else { &[Part::Invited, Part::Seated] };
        parts.iter().map(|part| part.as_str()).collect()
    }
}
