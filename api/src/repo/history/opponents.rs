//! Head-to-head records between users.

use serde::Serialize;
use sevens_domain::stats::Finish;
use sqlx::PgExecutor;
use uuid::Uuid;

use super::ratings::NewRating;
use crate::repo::accounts::users::Profile;
use crate::repo::db::statement::Statement;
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

#[derive(Serialize)]
struct Meeting {
    user_id: Uuid,
    other_id: Uuid,
    ahead: u8,
    behind: u8,
    /// The user's net gain of skill from this opponent so far. Set only by a rated game.
    gained: Option<f64>,
}

fn meetings(finishes: &[(Uuid, Finish)], ratings: &[NewRating]) -> Vec<Meeting> {
    let pairs = finishes.iter().flat_map(|own| finishes.iter().map(move |other| (own, other)));
    let meeting = |(&(user_id, own), &(other_id, other)): (&(Uuid, Finish), &(Uuid, Finish))| {
        let rating = ratings.iter().find(|it| it.user == user_id);
        let rated = rating.and_then(|it| it.opponents.iter().find(|it| it.id == other_id));
        Meeting {
            user_id,
            other_id,
            ahead: own.is_ahead_of(other).into(),
            behind: other.is_ahead_of(own).into(),
            gained: rated.map(|it| it.gained),
        }
    };
    pairs.map(meeting).filter(|it| it.user_id != it.other_id).collect()
}

/// Adds games that have just finished to the records. Their players' accounts must be locked.
pub(in crate::repo) fn add<'a>(
    statement: &mut Statement,
    games: impl Iterator<Item = (&'a [(Uuid, Finish)], &'a [NewRating])>,
) {
    // A user has at most one rated game in a batch, so `max(gained)` only picks the one value that is set.
    statement.with_rows(
        "new_opponents AS (
            INSERT INTO opponents AS old
            SELECT user_id, other_id, count(*), sum(ahead), sum(behind), max(gained)
            FROM json_populate_recordset(NULL::opponents, ?::json) GROUP BY 1, 2
            ON CONFLICT (user_id, other_id) DO UPDATE
            SET (games, ahead, behind, gained) = (
                old.games + excluded.games, old.ahead + excluded.ahead, old.behind + excluded.behind,
                coalesce(excluded.gained, old.gained)
            )
        )",
        games.flat_map(|(finishes, ratings)| meetings(finishes, ratings)),
    );
}

/// Most games first.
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
