//! Head-to-head records between users.

use sevens_domain::game::Outcome;
use sevens_domain::stats::Finish;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::accounts::users::Profile;
use crate::repo::{Page, PageRequest, Result};

/// `ahead` and `behind` count the games in which the user finished ahead of, or behind, `opponent`.
pub struct HeadToHead {
    pub opponent: Profile,
    pub games: i32,
    pub ahead: i32,
    pub behind: i32,
}

/// A page cursor: the number of games together, and the opponent's id.
pub type OpponentKey = (i32, Uuid);

/// What one finished game adds to a row of `opponents`.
#[derive(sqlx::Type)]
#[sqlx(type_name = "opponents")]
pub(in crate::repo) struct Meeting {
    user_id: Uuid,
    other_id: Uuid,
    games: i32,
    ahead: i32,
    behind: i32,
    /// The user's net gain of skill from this opponent so far. Set only by a rated game.
    gained: Option<f64>,
}

impl Meeting {
    pub fn all_of(Outcome { finishes, ratings, .. }: &Outcome) -> Vec<Self> {
        let pairs = finishes.iter().flat_map(|own| finishes.iter().map(move |other| (own, other)));
        let meeting =
            |(&(user_id, own), &(other_id, other)): (&(Uuid, Finish), &(Uuid, Finish))| {
                let rating = ratings.iter().find(|it| it.0 == user_id);
                let rated =
                    rating.and_then(|it| it.1.opponents.iter().find(|it| it.id == other_id));
                Self {
                    user_id,
                    other_id,
                    games: 1,
                    ahead: own.is_ahead_of(other).into(),
                    behind: other.is_ahead_of(own).into(),
                    gained: rated.map(|it| it.gained),
                }
            };
        pairs.map(meeting).filter(|it| it.user_id != it.other_id).collect()
    }
}

/// A page of the user's head-to-head records, starting with the opponent that they have played
/// most.
pub async fn of_user(
    db: impl PgExecutor<'_>,
    user: Uuid,
    request: PageRequest<OpponentKey>,
) -> Result<Page<HeadToHead, OpponentKey>> {
    let (games, other) = request.after.unwrap_or((i32::MAX, Uuid::max()));
    let records = sqlx::query_as!(
        HeadToHead,
        r#"SELECT (SELECT profile FROM user_profiles WHERE id = other_id) AS "opponent!: Profile", games, ahead, behind
           FROM opponents WHERE user_id = $1 AND (games, other_id) < ($2, $3)
           ORDER BY games DESC, other_id DESC LIMIT $4"#,
        user,
        games,
        other,
        request.rows()
    );
    Ok(request.page(records.fetch_all(db).await?, |it| (it.games, it.opponent.id)))
}

pub async fn between(db: impl PgExecutor<'_>, user: Uuid, opponent: Profile) -> Result<HeadToHead> {
    let row = sqlx::query!(
        "SELECT games, ahead, behind FROM opponents WHERE (user_id, other_id) = ($1, $2)",
        user,
        opponent.id
    );
    let (games, ahead, behind) =
        row.fetch_optional(db).await?.map(|it| (it.games, it.ahead, it.behind)).unwrap_or_default();
    Ok(HeadToHead { opponent, games, ahead, behind })
}
