//! An upgrade step that computes each opponent's contribution to a rating, which 0.2.0 did not store.

use std::collections::HashMap;

use futures_util::TryStreamExt;
use sevens_domain::rating::{self, Rating, Skill};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::repo::Result;
use crate::repo::db::rows::column;

const ROWS_AT_ONCE: usize = 10_000;

/// Rates every rated game again, in the order that the games finished. Skills and past ratings that are
/// already stored are not overwritten.
pub async fn run(db: &mut PgConnection) -> Result<()> {
    let (latest, past) = replay(db).await?;
    save_past_ratings(db, &past).await?;
    save_opponents(db, &latest).await?;
    save_ratings(db, latest).await
}

/// A game's id, a user's id, and the user's rating after that game.
type PastRating = (Uuid, Uuid, i32);

/// Recomputes the ratings from the finished games. Returns each user's latest rating, and the ratings after
/// each game that finished under version 0.1.0, which did not store them.
async fn replay(db: &mut PgConnection) -> Result<(HashMap<Uuid, Rating>, Vec<PastRating>)> {
    let mut games = sqlx::query!(
        r#"SELECT game_id, array_agg((user_id, score)) AS "players!: Vec<(Uuid, i32)>",
                  bool_or(rating IS NULL) AS "lacks_ratings!"
           FROM players WHERE rated GROUP BY finished_at, game_id ORDER BY finished_at, game_id"#
    )
    .fetch(db);
    let (mut latest, mut past) = (HashMap::<Uuid, Rating>::new(), vec![]);
    while let Some(game) = games.try_next().await? {
        let before = |(user, score)| (user, latest.remove(&user).unwrap_or_default(), score);
        let mut players: Vec<_> = game.players.into_iter().map(before).collect();
        rating::add_game(&mut players, |opponent| latest[&opponent].opponents_met());
        for (user, after, _) in players {
            past.extend(game.lacks_ratings.then(|| (game.game_id, user, after.shown())));
            latest.insert(user, after);
        }
    }
    Ok((latest, past))
}

async fn save_past_ratings(db: &mut PgConnection, past: &[PastRating]) -> Result<()> {
    for rows in past.chunks(ROWS_AT_ONCE) {
        sqlx::query!(
            "UPDATE players SET rating = new.rating
             FROM unnest($1::uuid[], $2::uuid[], $3::int4[]) AS new (game_id, user_id, rating)
             WHERE (players.user_id, status, players.game_id) = (new.user_id, 'finished', new.game_id)",
            &column(rows, |it| it.0),
            &column(rows, |it| it.1),
            &column(rows, |it| it.2)
        )
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

async fn save_opponents(db: &mut PgConnection, latest: &HashMap<Uuid, Rating>) -> Result<()> {
    let pairs =
        latest.iter().flat_map(|(&user, it)| it.opponents.iter().map(move |other| (user, other)));
    for rows in pairs.collect::<Vec<_>>().chunks(ROWS_AT_ONCE) {
        sqlx::query!(
            "UPDATE opponents SET gained = new.gained
             FROM unnest($1::uuid[], $2::uuid[], $3::float8[]) AS new (user_id, other_id, gained)
             WHERE (opponents.user_id, opponents.other_id) = (new.user_id, new.other_id)",
            &column(rows, |it| it.0),
            &column(rows, |it| it.1.id),
            &column(rows, |it| it.1.gained)
        )
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

async fn save_ratings(db: &mut PgConnection, mut latest: HashMap<Uuid, Rating>) -> Result<()> {
    // Keep the stored skills instead of the recomputed ones. Games were originally rated in the
    // order of their commits, which can differ from the order used in the recomputation.
    let stored = sqlx::query!(
        r#"SELECT user_id, skill AS "skill!", uncertainty AS "uncertainty!" FROM accounts WHERE rated_games > 0"#
    );
    for row in stored.fetch_all(&mut *db).await? {
        let skill = Skill { mean: row.skill, uncertainty: row.uncertainty };
        latest.entry(row.user_id).and_modify(|rating| rating.skill = skill);
    }
    for rows in latest.iter().collect::<Vec<_>>().chunks(ROWS_AT_ONCE) {
        sqlx::query!(
            "UPDATE accounts SET (rating, opponents_met, discount) = (new.rating, new.opponents_met, new.discount)
             FROM unnest($1::uuid[], $2::int4[], $3::int4[], $4::float8[])
                 AS new (user_id, rating, opponents_met, discount)
             WHERE accounts.user_id = new.user_id",
            &column(rows, |it| *it.0),
            &column(rows, |it| it.1.shown()),
            &column(rows, |it| it.1.opponents_met() as i32),
            &column(rows, |it| it.1.discount)
        )
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}
