//! Clearing out games that never started, and guests who never played.

use chrono::TimeDelta;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use crate::repo;
use crate::repo::db::clock;
use crate::repo::moderation::prune::{self, Found};
use crate::service::Result;

pub struct Pruned {
    pub games: usize,
    pub guests: usize,
}

/// Counts the unused games and guests that are older than `age`. With `remove`, also deletes them,
/// in short transactions.
pub async fn prune(pool: &PgPool, age: TimeDelta, remove: bool) -> Result<Pruned> {
    let cutoff = clock::now(pool).await? - age;
    let games = async |db: &mut _, last| prune::games_after(db, last, cutoff).await;
    let guests = async |db: &mut _, last| prune::guests_after(db, last, cutoff, !remove).await;
    let games = in_steps(pool, games, remove.then_some(prune::delete_games)).await?;
    let guests = in_steps(pool, guests, remove.then_some(prune::delete_guests)).await?;
    Ok(Pruned { games, guests })
}

async fn in_steps(
    pool: &PgPool,
    find: impl AsyncFn(&mut PgConnection, Uuid) -> repo::Result<Found>,
    delete: Option<impl AsyncFn(&mut PgConnection, &[Uuid]) -> repo::Result<()>>,
) -> Result<usize> {
    let (mut after, mut count) = (Uuid::nil(), 0);
    loop {
        let mut db = pool.begin().await?;
        let Found { last: Some(last), ids } = find(&mut db, after).await? else {
            return Ok(count);
        };
        if let Some(delete) = delete.as_ref().filter(|_| !ids.is_empty()) {
            delete(&mut db, &ids).await?;
        }
        db.commit().await?;
        (after, count) = (last, count + ids.len());
    }
}
