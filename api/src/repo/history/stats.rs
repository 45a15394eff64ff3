//! Users' totals over their finished games, and the leaderboard.

use serde::{Deserialize, Serialize};
use sevens_domain::stats::{Pool, Stats, Totals};
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::repo::accounts::users::Profile;
use crate::repo::{Page, PageRequest, Result};

/// Ranks worse than this are not reported, because computing a rank counts every user above it.
const LOWEST_RANK_GIVEN: i64 = 10_000;

pub struct UserStats {
    pub user: Profile,
    pub totals: Totals,
    pub rated_games: i64,
    /// The user's rating. `None` before their first rated game.
    pub rating: Option<i32>,
    pub rank: Option<u32>,
    pub established: bool,
}

/// A position on the leaderboard, which also serves as the page cursor. It records how many users
/// have been listed so far, so that a later page need not count them again.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Ranking {
    /// Whether the rating is established. Established ratings rank above all provisional ones.
    established: bool,
    pub rating: i32,
    user: Uuid,
    /// Equal ratings share a rank.
    pub rank: u32,
    listed: u32,
}

impl Ranking {
    const ABOVE_ALL: Self =
        Self { established: true, rating: i32::MAX, user: Uuid::max(), rank: 0, listed: 0 };

    /// Whether this user is listed above a mark, which is the fixed rating of one of the server's bots.
    pub const fn is_above(self, mark: i32) -> bool {
        self.established && self.rating > mark
    }

    fn followed_by(self, established: bool, rating: i32, user: Uuid) -> Self {
        let listed = self.listed.saturating_add(1);
        let is_level = (established, rating) == (self.established, self.rating);
        Self { established, rating, user, listed, rank: if is_level { self.rank } else { listed } }
    }
}

/// A user's stats. The function `totals` picks which totals the reader may see: those of all games,
/// or of public games only.
pub async fn of_user(
    db: &mut PgConnection,
    user: Profile,
    totals: impl FnOnce(Stats) -> Totals,
) -> Result<UserStats> {
    let row = sqlx::query!(
        "SELECT games, wins, rounds, score, public_games, public_wins, public_rounds, public_score,
                rated_games, rating, established
         FROM accounts WHERE user_id = $1",
        user.id
    );
    let row = row.fetch_one(&mut *db).await?;
    let all = Totals { games: row.games, wins: row.wins, rounds: row.rounds, score: row.score };
    let (games, wins) = (row.public_games, row.public_wins);
    let public = Totals { games, wins, rounds: row.public_rounds, score: row.public_score };
    let (rank, totals) = (rank(db, user.id).await?, totals(Stats { all, public }));
    let (rated_games, rating, established) = (row.rated_games, row.rating, row.established);
    Ok(UserStats { user, totals, rated_games, rating, rank, established })
}

async fn rank(db: impl PgExecutor<'_>, user: Uuid) -> Result<Option<u32>> {
    let above = sqlx::query_scalar!(
        r#"SELECT (SELECT count(*) FROM (
                       SELECT FROM accounts
                       WHERE NOT closed AND rating IS NOT NULL AND pool = own.pool
                         AND (established, rating) > (own.established, own.rating) LIMIT $2
                   ) AS above) AS "above!"
           FROM accounts AS own WHERE user_id = $1 AND NOT closed AND rating IS NOT NULL"#,
        user,
        LOWEST_RANK_GIVEN
    );
    let above = above.fetch_optional(db).await?.filter(|&above| above < LOWEST_RANK_GIVEN);
    Ok(above.map(|above| above as u32 + 1))
}

/// A page of the leaderboard. Established ratings come before provisional ones, and each group is
/// best first. Closed accounts are left out.
pub async fn leaderboard(
    db: impl PgExecutor<'_>,
    pool: Pool,
    request: PageRequest<Ranking>,
) -> Result<Page<(Ranking, UserStats), Ranking>> {
    let mut ranking = request.after.unwrap_or(Ranking::ABOVE_ALL);
    let rows = sqlx::query!(
        r#"SELECT (SELECT profile FROM user_profiles WHERE id = user_id) AS "user!: Profile",
                  established, rating AS "rating!", rated_games, public_games, public_wins, public_rounds, public_score
           FROM accounts
           WHERE NOT closed AND pool = $4 AND rating IS NOT NULL AND (established, rating, user_id) < ($5, $1, $2)
           ORDER BY established DESC, rating DESC, user_id DESC LIMIT $3"#,
        ranking.rating,
        ranking.user,
        request.rows(),
        pool.as_str(),
        ranking.established
    );
    let ranked = rows.fetch_all(db).await?.into_iter().map(|row| {
        ranking = ranking.followed_by(row.established, row.rating, row.user.id);
        let (games, wins) = (row.public_games, row.public_wins);
        let totals = Totals { games, wins, rounds: row.public_rounds, score: row.public_score };
        let (rating, rank, rated_games) = (Some(row.rating), Some(ranking.rank), row.rated_games);
        (
            ranking,
            UserStats {
                user: row.user,
                totals,
                rated_games,
                rating,
                rank,
                established: row.established,
            },
        )
    });
    Ok(request.page(ranked.collect(), |&(ranking, _)| ranking))
}
