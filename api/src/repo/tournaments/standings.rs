//! The standings of one season, and of a whole league.

use serde::{Deserialize, Serialize};
use sevens_domain::keywords;
use sevens_domain::tournament::{Place, Tally};
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::accounts::users::Profile;
use crate::repo::{Page, PageRequest, Result};

keywords! {
    /// Which seasons a table of standings adds up.
    #[derive(Default)]
    pub enum Seasons {
        #[default]
        This = "this",
        /// Every season of the league that the reader may see.
        All = "all",
    }
}

pub struct Standing {
    pub place: Place,
    pub user: Profile,
    pub withdrawn: bool,
    pub removed: bool,
    pub sits_out: bool,
    /// Whether the reader may see when this entrant comes back from time off.
    pub shows_time_off: bool,
}

/// A page cursor: the place and id of the last entrant on the previous page.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct StandingKey(Place, Uuid);

struct Row {
    user: Profile,
    points: i32,
    score: i32,
    games: i32,
    withdrawn: bool,
    removed: bool,
    sits_out: bool,
    is_running_for_both: bool,
}

/// Best first.
pub async fn page(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
    seasons: Seasons,
    reader: Option<Uuid>,
    request: PageRequest<StandingKey>,
) -> Result<Page<Standing, StandingKey>> {
    let StandingKey(mut place, last) =
        request.after.unwrap_or(StandingKey(Place::TOP, Uuid::max()));
    // `$seen` is a query for the seasons to add up. `$entrants` is a query that returns one row for
    // each user, with the columns of the `entrants` table that the standings need.
    macro_rules! fetch {
        ($seen:literal, $entrants:literal) => {
            sqlx::query_as!(
                Row,
                "WITH seen AS ("
                    + $seen
                    + r#"), latest AS (SELECT id FROM seen ORDER BY season DESC LIMIT 1)
                   SELECT (SELECT profile FROM user_profiles WHERE id = user_id) AS "user!: Profile",
                          points AS "points!", score AS "score!", games AS "games!", withdrawn AS "withdrawn!",
                          sits_out AS "sits_out!",
                          withdrawn AND (SELECT (state -> 'removed')::jsonb FROM tournaments WHERE id = (TABLE latest))
                                        ? user_id::text AS "removed!",
                          NOT withdrawn AND EXISTS (
                              SELECT FROM tournaments WHERE id = (TABLE latest) AND (status = 'active' OR (status = 'waiting' AND NOT public)) AND (
                                  organiser_id = $6 OR EXISTS (
                                      SELECT FROM entrants WHERE (tournament_id, user_id) = (id, $6) AND NOT withdrawn
                                  )
                              )
                          ) AS "is_running_for_both!"
                   FROM ("#
                    + $entrants
                    + ") AS entrant WHERE (points, score, user_id) < ($2, $3, $4)
                   ORDER BY points DESC, score DESC, user_id DESC LIMIT $5",
                tournament,
                place.tally.points,
                place.tally.score,
                last,
                request.rows(),
                reader
            )
            .fetch_all(db)
            .await?
        };
    }
    let rows = match seasons {
        Seasons::This => fetch!("SELECT $1::uuid AS id, 1 AS season", "SELECT * FROM entrants WHERE tournament_id = $1"),
        Seasons::All => fetch!(
            "SELECT id, season FROM tournaments
             WHERE league_id = (SELECT league_id FROM tournaments WHERE id = $1)
               AND (public OR id = $1
                    OR EXISTS (SELECT FROM tournament_people WHERE (tournament_id, user_id) = (id, $6)))",
            "SELECT user_id, sum(points)::int AS points, sum(score)::int AS score, sum(games)::int AS games,
                    NOT bool_or(id = (TABLE latest) AND NOT withdrawn) AS withdrawn,
                    bool_or(id = (TABLE latest) AND sits_out) AS sits_out
             FROM entrants JOIN seen ON tournament_id = id GROUP BY user_id"
        ),
    };
    let standings = rows.into_iter().map(|row| {
        let Row { user, points, score, games, withdrawn, removed, sits_out, .. } = row;
        place = place.followed_by(Tally { points, score, games });
        let shows_time_off = row.is_running_for_both || reader == Some(user.id);
        Standing { place, user, withdrawn, removed, sits_out, shows_time_off }
    });
    Ok(request.page(standings.collect(), |it| StandingKey(it.place, it.user.id)))
}
