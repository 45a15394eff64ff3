//! What users' finished games add up to, and the leaderboard.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sevens_domain::career::{Career, Finish, Skill, Totals};
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::rows::{column, json_rows};
use super::users::Profile;
use super::{Page, PageRequest, Result};

pub struct UserStats {
    pub user: Profile,
    pub totals: Totals,
    /// `None` before their first rated game.
    pub rating: Option<i32>,
}

/// A position on the leaderboard. As a cursor it carries how many users came before, so that a later
/// page need not count them again.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Ranking {
    pub rating: i32,
    user: Uuid,
    /// Equal ratings share a rank.
    pub rank: u32,
    listed: u32,
}

impl Ranking {
    const ABOVE_ALL: Self = Self { rating: i32::MAX, user: Uuid::max(), rank: 0, listed: 0 };

    fn followed_by(self, rating: i32, user: Uuid) -> Self {
        let listed = self.listed.saturating_add(1);
        Self { rating, user, listed, rank: if rating == self.rating { self.rank } else { listed } }
    }
}

/// A row of `stats`.
#[derive(Serialize)]
struct StatsRow {
    user_id: Uuid,
    games: i64,
    rated_games: i64,
    wins: i64,
    rounds: i64,
    score: i64,
    skill: f64,
    uncertainty: f64,
    rating: Option<i32>,
}

impl StatsRow {
    fn new((user_id, career): (Uuid, Career)) -> Self {
        let Totals { games, rated_games, wins, rounds, score } = career.totals;
        let (Skill { mean: skill, uncertainty }, rating) = (career.skill, career.rating());
        Self { user_id, games, rated_games, wins, rounds, score, skill, uncertainty, rating }
    }

    fn career(&self) -> Career {
        let Self { games, rated_games, wins, rounds, score, skill: mean, uncertainty, .. } = *self;
        let totals = Totals { games, rated_games, wins, rounds, score };
        Career { totals, skill: Skill { mean, uncertainty } }
    }
}

pub async fn of_user(db: impl PgExecutor<'_>, user: Profile) -> Result<UserStats> {
    let career = rows(db, &[user.id]).await?.first().map(StatsRow::career).unwrap_or_default();
    Ok(UserStats { user, totals: career.totals, rating: career.rating() })
}

/// Best first, without those who have deleted their accounts.
pub async fn leaderboard(
    db: impl PgExecutor<'_>,
    request: PageRequest<Ranking>,
) -> Result<Page<(Ranking, UserStats), Ranking>> {
    let mut ranking = request.after.unwrap_or(Ranking::ABOVE_ALL);
    let rows = sqlx::query!(
        r#"SELECT (SELECT profile FROM profiles WHERE id = user_id) AS "user!: Profile",
                  rating AS "rating!", games, rated_games, wins, rounds, score
           FROM stats
           WHERE rating IS NOT NULL AND (rating, user_id) < ($1, $2)
             AND (SELECT deleted_at FROM users WHERE id = user_id) IS NULL
           ORDER BY rating DESC, user_id DESC LIMIT $3"#,
        ranking.rating,
        ranking.user,
        request.rows()
    );
    let ranked = rows.fetch_all(db).await?.into_iter().map(|row| {
        ranking = ranking.followed_by(row.rating, row.user.id);
        let (games, rated_games, wins) = (row.games, row.rated_games, row.wins);
        let totals = Totals { games, rated_games, wins, rounds: row.rounds, score: row.score };
        (ranking, UserStats { totals, rating: Some(row.rating), user: row.user })
    });
    Ok(request.page(ranked.collect(), |&(ranking, _)| ranking))
}

/// Those of these users whose stored rating is not what their skill gives.
pub(super) async fn misrated(db: impl PgExecutor<'_>, users: &[Uuid]) -> Result<Vec<Uuid>> {
    let mut rows = rows(db, users).await?;
    rows.retain(|row| row.career().rating() != row.rating);
    Ok(column(&rows, |row| row.user_id))
}

/// A user who has finished no game has no row.
async fn rows(db: impl PgExecutor<'_>, users: &[Uuid]) -> Result<Vec<StatsRow>> {
    let rows = sqlx::query_as!(
        StatsRow,
        "SELECT user_id, games, rated_games, wins, rounds, score, skill, uncertainty, rating
         FROM stats WHERE user_id = ANY($1)",
        users
    );
    Ok(rows.fetch_all(db).await?)
}

/// Counts games that have just finished, in this order. Their people's accounts must be locked.
pub(super) async fn add_games(db: &mut PgConnection, games: &[&[(Uuid, Finish)]]) -> Result<()> {
    let users = column(&games.concat(), |&(user, _)| user);
    if users.is_empty() {
        return Ok(());
    }
    let before = rows(&mut *db, &users).await?;
    let mut careers = before.iter().map(|row| (row.user_id, row.career())).collect();
    for people in games {
        count_game(&mut careers, people);
    }
    sqlx::query!(
        "INSERT INTO stats SELECT * FROM json_populate_recordset(NULL::stats, $1::text::json)
         ON CONFLICT (user_id) DO UPDATE
         SET (games, rated_games, wins, rounds, score, skill, uncertainty, rating) =
             (excluded.games, excluded.rated_games, excluded.wins, excluded.rounds, excluded.score,
              excluded.skill, excluded.uncertainty, excluded.rating)",
        json_rows(careers.into_iter().map(StatsRow::new))
    )
    .execute(db)
    .await?;
    Ok(())
}

fn count_game(careers: &mut HashMap<Uuid, Career>, people: &[(Uuid, Finish)]) {
    let before: Vec<_> = (people.iter())
        .map(|&(user, finish)| (careers.get(&user).copied().unwrap_or_default(), finish))
        .collect();
    careers.extend(people.iter().map(|&(user, _)| user).zip(Career::after_game(&before)));
}
