//! Polls the database every few seconds for changes to the subscribed topics.
//!
//! This catches a change whose instance died between its commit and its `NOTIFY`, and a credential that has
//! ended. It takes a few statements, however many subscribers there are.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{PgConnection, PgPool};
use tokio::sync::watch;
use uuid::Uuid;

use super::{Hub, Topic};
use crate::repo::Result;
use crate::repo::accounts::credentials;
use crate::repo::db::rows::column;
use crate::util::pause;

/// The time between sweeps. It must be under five seconds, because the streams of an ended
/// credential must close within that time.
const INTERVAL: Duration = Duration::from_secs(3);
const TIMEOUT: Duration = Duration::from_secs(30);
const ROWS_AT_ONCE: usize = 5000;

pub async fn run(pool: PgPool, hub: Arc<Hub>, mut nudges: watch::Receiver<()>) {
    loop {
        pause(INTERVAL, &mut nudges).await;
        if let Ok(Err(error)) = tokio::time::timeout(TIMEOUT, sweep(&pool, &hub)).await {
            tracing::debug!(%error, "the waiters could not be swept");
        }
    }
}

async fn sweep(pool: &PgPool, hub: &Hub) -> Result<()> {
    let topics = hub.topics();
    if topics.is_empty() {
        return Ok(());
    }
    let mut db = pool.acquire().await?;
    for keys in hub.credentials().chunks(ROWS_AT_ONCE) {
        let found = credentials::read(&mut db, keys).await?;
        let ended = keys.iter().zip(found).filter(|(_, found)| found.is_none_or(|it| !it.works()));
        hub.end_credentials(&ended.map(|(&key, _)| key).collect());
    }
    for topics in topics.chunks(ROWS_AT_ONCE) {
        for (&topic, fingerprint) in topics.iter().zip(fingerprints(&mut db, topics).await?) {
            hub.compare(topic, fingerprint);
        }
    }
    Ok(())
}

/// Returns a number for each topic. The number changes whenever one of the topic's games changes.
async fn fingerprints(db: &mut PgConnection, topics: &[Topic]) -> Result<Vec<i64>> {
    let subjects: Vec<(Option<Uuid>, Option<Uuid>)> = column(topics, |&topic| match topic {
        Topic::Game(game) | Topic::Turn { game, .. } => (Some(game), None),
        Topic::GamesOf(user) | Topic::AnyTurn(user) => (None, Some(user)),
    });
    let fingerprints = sqlx::query_scalar!(
        r#"SELECT coalesce(
               (SELECT revision FROM current_games WHERE id = topic.game_id),
               (SELECT bit_xor(uuid_hash_extended(id, revision))
                FROM unfinished_games WHERE user_id = topic.user_id AND part IN ('invited', 'seated')),
               0
           ) AS "fingerprint!"
           FROM unnest($1::uuid[], $2::uuid[]) WITH ORDINALITY AS topic (game_id, user_id, n)
           ORDER BY n"#,
        column(&subjects, |subject| subject.0) as _,
        column(&subjects, |subject| subject.1) as _,
    );
    Ok(fingerprints.fetch_all(db).await?)
}
