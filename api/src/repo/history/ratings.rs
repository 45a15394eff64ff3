//! Users' ratings, now and after each of their rated games.

use sevens_domain::Time;
use sevens_domain::rating::marks::AgainstMarks;
use sevens_domain::rating::{MOST_OPPONENTS, RatedOpponent, Rating, Ratings, Skill};
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::repo::db::rows::column;
use crate::repo::{Page, PageRequest, Result};

pub struct RatingPoint {
    pub game: Uuid,
    pub at: Time,
    pub rating: i32,
}

pub type RatingKey = (Time, Uuid);

/// A page of the user's rating after each rated game, newest first. Rated games are public, but a
/// game that has been hidden is listed only to its players.
pub async fn of_user(
    db: impl PgExecutor<'_>,
    user: Uuid,
    viewer: Option<Uuid>,
    request: PageRequest<RatingKey>,
) -> Result<Page<RatingPoint, RatingKey>> {
    let (at, game) = request.after.unzip();
    let points = sqlx::query_as!(
        RatingPoint,
        r#"SELECT game_id AS game, finished_at AS "at!", rating AS "rating!" FROM players AS own
           WHERE user_id = $1 AND rating IS NOT NULL
             AND (finished_at, game_id) < (coalesce($2::timestamptz, 'infinity'), coalesce($3::uuid, $1))
             AND (SELECT public OR (SELECT rated FROM players WHERE (user_id, status, game_id) = ($5, 'finished', id))
                  FROM games WHERE id = own.game_id)
           ORDER BY finished_at DESC, game_id DESC LIMIT $4"#,
        user,
        at,
        game,
        request.rows(),
        viewer
    );
    Ok(request.page(points.fetch_all(db).await?, |it| (it.at, it.game)))
}

/// The columns of `accounts` that are written when a rated game finishes.
#[derive(PartialEq, sqlx::Type)]
#[sqlx(type_name = "new_rating")]
pub(in crate::repo) struct NewRating {
    rated_games: i64,
    opponents_met: i32,
    established: bool,
    skill: f64,
    uncertainty: f64,
    discount: f64,
    rating: i32,
    mark_games: Option<i64>,
    mark_skill: Option<f64>,
    mark_uncertainty: Option<f64>,
}

impl From<&Rating> for NewRating {
    fn from(rating: &Rating) -> Self {
        Self {
            rated_games: rating.games,
            opponents_met: rating.opponents_met() as i32,
            established: rating.is_established(),
            skill: rating.skill.mean,
            uncertainty: rating.skill.uncertainty,
            discount: rating.discount,
            rating: rating.shown(),
            mark_games: rating.against_marks.map(|it| it.games),
            mark_skill: rating.against_marks.map(|it| it.skill.mean),
            mark_uncertainty: rating.against_marks.map(|it| it.skill.uncertainty),
        }
    }
}

/// When the latest rated game of any of these users finished.
pub async fn last_changed(db: impl PgExecutor<'_>, users: &[Uuid]) -> Result<Option<Time>> {
    let latest = sqlx::query_scalar!(
        "SELECT max((SELECT max(finished_at) FROM players WHERE user_id = asked AND rating IS NOT NULL))
         FROM unnest($1::uuid[]) AS asked",
        users
    );
    Ok(latest.fetch_one(db).await?)
}

pub async fn read(db: impl PgExecutor<'_>, users: &[Uuid]) -> Result<Ratings> {
    let rows = sqlx::query!(
        r#"SELECT (SELECT (rated_games, skill, uncertainty, discount) FROM accounts
                   WHERE user_id = asked.id AND skill IS NOT NULL)
                      AS "own: (i64, f64, f64, f64)",
                  (SELECT (mark_games, mark_skill, mark_uncertainty) FROM accounts
                   WHERE user_id = asked.id AND mark_games IS NOT NULL) AS "marks: (i64, f64, f64)",
                  ARRAY(
                      SELECT (other_id, gained, (SELECT opponents_met FROM accounts WHERE user_id = other_id)) FROM (
                          (SELECT other_id, gained FROM opponents WHERE user_id = asked.id AND gained IS NOT NULL
                           ORDER BY games DESC, other_id DESC LIMIT $2)
                          UNION
                          SELECT other_id, gained FROM opponents
                          WHERE user_id = asked.id AND other_id = ANY($1) AND gained IS NOT NULL
                      ) AS met
                  ) AS "opponents!: Vec<(Uuid, f64, i32)>"
           FROM unnest($1::uuid[]) WITH ORDINALITY AS asked (id, n) ORDER BY n"#,
        users,
        MOST_OPPONENTS as i64
    );
    let mut ratings = Ratings::default();
    for row in rows.fetch_all(db).await? {
        let own = row.own.map(|(games, mean, uncertainty, discount)| {
            (games, Skill { mean, uncertainty }, discount)
        });
        let (games, skill, discount) = own.unwrap_or_default();
        let opponents = column(&row.opponents, |&(id, gained, _)| RatedOpponent { id, gained });
        let against_marks = row.marks.map(|(games, mean, uncertainty)| AgainstMarks {
            games,
            skill: Skill { mean, uncertainty },
        });
        ratings.of_players.push(Rating { games, skill, opponents, discount, against_marks });
        ratings.met_by.extend(row.opponents.iter().map(|&(id, _, met)| (id, met as usize)));
    }
    Ok(ratings)
}

/// Finds the `users` whose stored `rating`, `established` or `opponents_met` differs from the value that is
/// recomputed from their skill and opponents.
pub(in crate::repo) async fn misrated(db: &mut PgConnection, users: &[Uuid]) -> Result<Vec<Uuid>> {
    let stored = sqlx::query!(
        "SELECT user_id, rating, established, opponents_met FROM accounts WHERE user_id = ANY($1)",
        users
    );
    let stored = stored.fetch_all(&mut *db).await?;
    let ratings = read(db, &column(&stored, |row| row.user_id)).await?.of_players;
    let wrong = stored.iter().zip(ratings).filter(|(row, it)| {
        (row.rating, row.established, row.opponents_met as usize)
            != ((it.games > 0).then(|| it.shown()), it.is_established(), it.opponents_met())
    });
    Ok(wrong.map(|(row, _)| row.user_id).collect())
}
