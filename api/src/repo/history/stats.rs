//! Users' totals over their finished games, and the leaderboard.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use sevens_domain::rating::Skill;
use sevens_domain::stats::{Finish, Pool, Stats, Totals};
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::ratings::NewRating;
use crate::repo::accounts::users::Profile;
use crate::repo::db::rows::column;
use crate::repo::db::statement::Statement;
use crate::repo::games::chips::LockedAccounts;
use crate::repo::{Page, PageRequest, Result};

/// Computing a rank counts every user above it, so ranks below this are not reported.
const LOWEST_RANK_GIVEN: i64 = 10_000;

pub struct UserStats {
    pub user: Profile,
    pub totals: Totals,
    pub rated_games: i64,
    /// `None` before their first rated game.
    pub rating: Option<i32>,
    pub rank: Option<u32>,
    pub established: bool,
}

/// A position on the leaderboard. As a cursor it carries how many users came before, so that a later
/// page need not count them again.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Ranking {
    /// Established ratings rank above all provisional ones.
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

    fn followed_by(self, established: bool, rating: i32, user: Uuid) -> Self {
        let listed = self.listed.saturating_add(1);
        let is_level = (established, rating) == (self.established, self.rating);
        Self { established, rating, user, listed, rank: if is_level { self.rank } else { listed } }
    }
}

#[derive(Default, Serialize)]
struct StatsRow {
    user_id: Uuid,
    games: i64,
    wins: i64,
    rounds: i64,
    score: i64,
    public_games: i64,
    public_wins: i64,
    public_rounds: i64,
    public_score: i64,
    rated_games: i64,
    skill: f64,
    uncertainty: f64,
    opponents_met: i32,
    discount: f64,
    rating: Option<i32>,
    established: bool,
    pool: String,
}

impl StatsRow {
    /// For a user who has finished no game, and so has no row.
    fn new(user_id: Uuid) -> Self {
        let Skill { mean: skill, uncertainty } = Skill::default();
        Self { user_id, skill, uncertainty, ..Self::default() }
    }

    const fn stats(&self) -> Stats {
        let Self { games, wins, rounds, score, .. } = *self;
        let all = Totals { games, wins, rounds, score };
        let (games, wins) = (self.public_games, self.public_wins);
        let (rounds, score) = (self.public_rounds, self.public_score);
        Stats { all, public: Totals { games, wins, rounds, score } }
    }

    fn change_stats(&mut self, change: impl FnOnce(&mut Stats)) {
        let mut stats = self.stats();
        change(&mut stats);
        let Stats { all, public } = stats;
        (self.games, self.wins, self.rounds, self.score) =
            (all.games, all.wins, all.rounds, all.score);
        (self.public_games, self.public_wins) = (public.games, public.wins);
        (self.public_rounds, self.public_score) = (public.rounds, public.score);
    }

    fn set_rating(&mut self, new: &NewRating) {
        (self.skill, self.uncertainty) = (new.skill.mean, new.skill.uncertainty);
        (self.opponents_met, self.discount) = (new.opponents_met as i32, new.discount);
        (self.rated_games, self.rating, self.established) =
            (new.games, Some(new.shown), new.established);
    }
}

/// `totals` selects the totals that the reader may see.
pub async fn of_user(
    db: &mut PgConnection,
    user: Profile,
    totals: impl FnOnce(Stats) -> Totals,
) -> Result<UserStats> {
    let row = rows(&mut *db, &[user.id]).await?.pop().unwrap_or_else(|| StatsRow::new(user.id));
    let (rank, totals) = (rank(db, user.id).await?, totals(row.stats()));
    let StatsRow { rated_games, rating, established, .. } = row;
    Ok(UserStats { user, totals, rated_games, rating, rank, established })
}

async fn rank(db: impl PgExecutor<'_>, user: Uuid) -> Result<Option<u32>> {
    let above = sqlx::query_scalar!(
        r#"SELECT (SELECT count(*) FROM (
                       SELECT FROM stats
                       WHERE listed AND rating IS NOT NULL AND pool = own.pool
                         AND (established, rating) > (own.established, own.rating) LIMIT $2
                   ) AS above) AS "above!"
           FROM stats AS own WHERE user_id = $1 AND listed AND rating IS NOT NULL"#,
        user,
        LOWEST_RANK_GIVEN
    );
    let above = above.fetch_optional(db).await?.filter(|&above| above < LOWEST_RANK_GIVEN);
    Ok(above.map(|above| above as u32 + 1))
}

/// Puts a user on the leaderboard if their account is open, and takes them off if it is closed.
pub async fn relist(db: impl PgExecutor<'_>, user: Uuid) -> Result<()> {
    sqlx::query!(
        "UPDATE stats SET listed = NOT closed FROM accounts
         WHERE stats.user_id = $1 AND accounts.user_id = $1 AND listed = closed",
        user
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Established ratings and then provisional ones, each best first, without closed accounts.
pub async fn leaderboard(
    db: impl PgExecutor<'_>,
    pool: Pool,
    request: PageRequest<Ranking>,
) -> Result<Page<(Ranking, UserStats), Ranking>> {
    let mut ranking = request.after.unwrap_or(Ranking::ABOVE_ALL);
    let rows = sqlx::query!(
        r#"SELECT (SELECT profile FROM user_profiles WHERE id = user_id) AS "user!: Profile",
                  established, rating AS "rating!", rated_games, public_games, public_wins, public_rounds, public_score
           FROM stats
           WHERE listed AND pool = $4 AND rating IS NOT NULL AND (established, rating, user_id) < ($5, $1, $2)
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

/// A user who has finished no game has no row.
async fn rows(db: impl PgExecutor<'_>, users: &[Uuid]) -> Result<Vec<StatsRow>> {
    let rows = sqlx::query_as!(
        StatsRow,
        "SELECT user_id, games, wins, rounds, score, public_games, public_wins, public_rounds,
                public_score, rated_games, skill, uncertainty, opponents_met, discount, rating, established,
                pool
         FROM stats WHERE user_id = ANY($1)",
        users
    );
    Ok(rows.fetch_all(db).await?)
}

/// The stats of users whose accounts are locked. They are changed in memory, and then saved together.
#[derive(Default)]
pub(in crate::repo) struct LockedStats {
    users: HashMap<Uuid, StatsRow>,
    changed: HashSet<Uuid>,
}

impl LockedStats {
    pub async fn read(db: &mut PgConnection, users: &[Uuid]) -> Result<Self> {
        if users.is_empty() {
            return Ok(Self::default());
        }
        let users = rows(db, users).await?.into_iter().map(|row| (row.user_id, row)).collect();
        Ok(Self { users, changed: HashSet::new() })
    }

    /// Whether `ratings` were computed from the current stored ratings, with no rated game in between.
    pub fn lead_to(&self, ratings: &[NewRating]) -> bool {
        let stored = |user| self.users.get(&user).map_or(0, |row| row.rated_games);
        ratings.iter().all(|new| stored(new.user) + 1 == new.games)
    }

    fn row(&mut self, user: Uuid) -> &mut StatsRow {
        self.changed.insert(user);
        self.users.entry(user).or_insert_with(|| StatsRow::new(user))
    }

    pub fn add_game(&mut self, finishes: &[(Uuid, Finish)], ratings: &[NewRating]) {
        for &(user, finish) in finishes {
            let row = self.row(user);
            row.change_stats(|stats| stats.add(finish));
            row.pool = finish.pool.to_string();
        }
        ratings.iter().for_each(|new| self.row(new.user).set_rating(new));
    }

    pub fn save_in(&self, statement: &mut Statement) {
        statement.with_rows(
            "new_stats AS (
                INSERT INTO stats (user_id, games, wins, rounds, score, public_games, public_wins,
                                   public_rounds, public_score, rated_games, skill, uncertainty, rating,
                                   established, opponents_met, discount, listed, pool)
                SELECT user_id, games, wins, rounds, score, public_games, public_wins, public_rounds,
                       public_score, rated_games, skill, uncertainty, rating, established, opponents_met, discount,
                       (SELECT NOT closed FROM accounts WHERE user_id = new.user_id), pool
                FROM json_populate_recordset(NULL::stats, ?::json) AS new
                ON CONFLICT (user_id) DO UPDATE
                SET (games, wins, rounds, score, public_games, public_wins, public_rounds, public_score,
                     rated_games, skill, uncertainty, rating, established, opponents_met, discount) =
                    (excluded.games, excluded.wins, excluded.rounds, excluded.score, excluded.public_games,
                     excluded.public_wins, excluded.public_rounds, excluded.public_score,
                     excluded.rated_games, excluded.skill, excluded.uncertainty, excluded.rating,
                     excluded.established, excluded.opponents_met, excluded.discount)
            )",
            self.changed.iter().map(|user| &self.users[user]),
        );
    }
}

/// Takes a game that is being hidden out of its players' public totals. The game must be locked.
pub async fn hide_game(db: &mut PgConnection, finishes: &[(Uuid, Finish)]) -> Result<()> {
    if finishes.is_empty() {
        return Ok(());
    }
    let users = column(finishes, |&(user, _)| user);
    LockedAccounts::lock(db, &users).await?;
    let (mut stats, mut statement) = (LockedStats::read(db, &users).await?, Statement::default());
    for &(user, finish) in finishes {
        stats.row(user).change_stats(|stats| stats.hide(finish));
    }
    stats.save_in(&mut statement);
    statement.execute(db).await
}
