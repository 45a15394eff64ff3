//! What users' finished games add up to, and the leaderboard.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sevens_domain::career::{Career, Finish, Skill, Totals};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Page, PageRequest, Profile, Repo, Result, column};

pub struct Stats {
    pub user: Profile,
    pub totals: Totals,
    /// `None` before their first rated game.
    pub rating: Option<i32>,
}

/// A place on the leaderboard. It carries the count so far, so that no page counts those before it.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Place {
    pub rating: i32,
    user: Uuid,
    /// Equal ratings share a rank.
    pub rank: u32,
    listed: u32,
}

impl Place {
    const ABOVE_ALL: Self = Self { rating: i32::MAX, user: Uuid::max(), rank: 0, listed: 0 };

    fn followed_by(self, rating: i32, user: Uuid) -> Self {
        let listed = self.listed.saturating_add(1);
        Self { rating, user, listed, rank: if rating == self.rating { self.rank } else { listed } }
    }
}

/// Takes [`Totals`] from any query's record that has their columns.
macro_rules! totals {
    ($row:expr) => {
        Totals {
            games: $row.games,
            rated_games: $row.rated_games,
            wins: $row.wins,
            rounds: $row.rounds,
            score: $row.score,
        }
    };
}

impl Repo {
    pub async fn stats(&self, user: Profile) -> Result<Stats> {
        let careers = careers(&mut *self.pool.acquire().await?, &[user.id]).await?;
        let career = careers.get(&user.id).copied().unwrap_or_default();
        Ok(Stats { user, totals: career.totals, rating: career.rating() })
    }

    /// Best first, without those who have deleted their accounts.
    pub async fn leaderboard(
        &self,
        request: PageRequest<Place>,
    ) -> Result<Page<(Place, Stats), Place>> {
        let mut place = request.after.unwrap_or(Place::ABOVE_ALL);
        let rows = sqlx::query!(
            r#"SELECT (SELECT profile FROM profiles WHERE id = user_id) AS "user!: Profile",
                      rating AS "rating!", games, rated_games, wins, rounds, score
               FROM stats
               WHERE rating IS NOT NULL AND (rating, user_id) < ($1, $2)
                 AND (SELECT deleted_at FROM users WHERE id = user_id) IS NULL
               ORDER BY rating DESC, user_id DESC LIMIT $3"#,
            place.rating,
            place.user,
            request.rows()
        );
        let ranked = rows.fetch_all(&self.pool).await?.into_iter().map(|row| {
            place = place.followed_by(row.rating, row.user.id);
            (place, Stats { totals: totals!(row), rating: Some(row.rating), user: row.user })
        });
        Ok(request.page(ranked.collect(), |&(place, _)| place))
    }
}

/// Someone who has finished no game has none.
pub(super) async fn careers(
    db: &mut PgConnection,
    users: &[Uuid],
) -> Result<HashMap<Uuid, Career>> {
    let rows = sqlx::query!(
        "SELECT user_id, games, rated_games, wins, rounds, score, skill, uncertainty
         FROM stats WHERE user_id = ANY($1)",
        users
    );
    let careers = rows.fetch_all(db).await?.into_iter().map(|row| {
        let skill = Skill { mean: row.skill, uncertainty: row.uncertainty };
        (row.user_id, Career { totals: totals!(row), skill })
    });
    Ok(careers.collect())
}

/// Counts games that have just finished, in this order. Their people's accounts must be locked.
pub(super) async fn record(db: &mut PgConnection, games: &[&[(Uuid, Finish)]]) -> Result<()> {
    let users = column(&games.concat(), |&(user, _)| user);
    if users.is_empty() {
        return Ok(());
    }
    let mut careers = careers(db, &users).await?;
    for people in games {
        count_game(&mut careers, people);
    }
    let careers: Vec<_> = careers.into_iter().collect();
    sqlx::query!(
        "INSERT INTO stats (user_id, games, rated_games, wins, rounds, score, skill, uncertainty, rating)
         SELECT * FROM unnest($1::uuid[], $2::int8[], $3::int8[], $4::int8[], $5::int8[], $6::int8[],
                              $7::float8[], $8::float8[], $9::int4[])
         ON CONFLICT (user_id) DO UPDATE
         SET (games, rated_games, wins, rounds, score, skill, uncertainty, rating) =
             (excluded.games, excluded.rated_games, excluded.wins, excluded.rounds, excluded.score,
              excluded.skill, excluded.uncertainty, excluded.rating)",
        &column(&careers, |&(user, _)| user),
        &column(&careers, |(_, career)| career.totals.games),
        &column(&careers, |(_, career)| career.totals.rated_games),
        &column(&careers, |(_, career)| career.totals.wins),
        &column(&careers, |(_, career)| career.totals.rounds),
        &column(&careers, |(_, career)| career.totals.score),
        &column(&careers, |(_, career)| career.skill.mean),
        &column(&careers, |(_, career)| career.skill.uncertainty),
        column(&careers, |(_, career)| career.rating()) as _,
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
