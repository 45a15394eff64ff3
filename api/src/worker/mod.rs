//! What every instance does without being asked. Work is leased through the database, so any
//! number of instances share it and any of them may die.

mod courier;
mod slow_games;
mod webhooks;

use std::time::Duration;

use tokio_util::sync::CancellationToken;

use self::slow_games::SlowGames;
use crate::service::{Error, Result, Service, SlowTick};

/// Short enough to act well within a second of something falling due.
const GAMES_INTERVAL: Duration = Duration::from_millis(500);
const GAMES_AT_ONCE: usize = 128;

const DELETIONS_INTERVAL: Duration = Duration::from_secs(1);
const DELETIONS_AT_ONCE: usize = 4;

/// For a connection that has gone silent. What was left undone is leased again.
const PATIENCE: Duration = Duration::from_secs(30);

const EXPIRY_INTERVAL: Duration = Duration::from_secs(60);
const EXPIRED_AT_ONCE: usize = 2000;

pub async fn run(service: &Service, stopping: &CancellationToken) {
    let (timeouts, unattended) = (SlowGames::default(), SlowGames::default());
    let set_aside = |slow, game| match slow {
        SlowTick::Timeout => timeouts.add(game),
        SlowTick::Unattended => unattended.add(game),
    };
    let jobs = async {
        tokio::join!(
            webhooks::run(service),
            repeat("expiry", EXPIRY_INTERVAL, async || service
                .remove_expired(EXPIRED_AT_ONCE)
                .await),
            repeat("games", GAMES_INTERVAL, async || {
                service.tick_due_games(GAMES_AT_ONCE, set_aside).await
            }),
            timeouts.attend(service),
            unattended.attend(service),
            repeat("deletions", DELETIONS_INTERVAL, async || {
                service.finish_deletions(DELETIONS_AT_ONCE).await
            }),
        )
    };
    // A job may be dropped at any point: its lease runs out, and it is done again.
    stopping.run_until_cancelled(jobs).await;
}

async fn patiently<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let done = tokio::time::timeout(PATIENCE, work).await;
    done.unwrap_or_else(|_| Err(Error::Unavailable("it took too long".into())))
}

/// Runs a job at once, again at once for as long as it finds work, and then at intervals.
async fn repeat(name: &str, interval: Duration, job: impl AsyncFn() -> Result<usize>) {
    let mut failing = false;
    loop {
        let done = patiently(job()).await;
        // An outage is logged when it begins, and not at every attempt.
        if let (Err(error), false) = (&done, failing) {
            tracing::warn!(job = name, %error, "a background job failed");
        }
        failing = done.is_err();
        if !matches!(done, Ok(1..)) {
            tokio::time::sleep(interval).await;
        }
    }
}
