//! The background jobs that every instance runs. Work is leased through the database, so any number of
//! instances can share it, and any of them may crash.

mod deletions;
mod due_games;
mod due_tournaments;
mod formats;
mod job;
mod mail;
mod sender;
mod webhooks;

use std::time::Duration;

use tokio_util::sync::CancellationToken;

use self::deletions::Deletions;
use self::due_games::DueGames;
use self::due_tournaments::DueTournaments;
use self::job::guarded;
pub use self::mail::Smtp;
use self::mail::{AccountMails, MailedNotices};
use self::webhooks::Deliveries;
use crate::service::operations::retention::Retention;
use crate::service::{Result, Services};
use crate::util::pause;

const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(500);
const RETENTION_INTERVAL: Duration = Duration::from_secs(60);

/// How often this instance records which users are at a table. A notice is mailed only after a wait of 30
/// seconds, so that these records can show whether its recipient is already at the table. This interval must
/// be shorter than that wait.
const PRESENCE_INTERVAL: Duration = Duration::from_secs(10);

pub async fn run(services: &Services, smtp: Option<&Smtp>, stopping: &CancellationToken) {
    let nudges = || services.nudges.clone();
    let jobs = async {
        tokio::join!(
            job::run(DueGames(&services.games), nudges()),
            job::run(Deliveries::new(&services.outbox, &services.server.vapid), nudges()),
            job::run(DueTournaments(&services.tournaments), nudges()),
            job::run(Deletions(&services.users), nudges()),
            keep_removing(services, Retention::remove_expired),
            keep_removing(services, Retention::trim_outbox),
            keep_beating(services),
            keep_mailing(services, smtp),
        )
    };
    // It is safe to cancel the jobs at any point, because the leases of unfinished tasks then
    // expire and the tasks are run again.
    stopping.run_until_cancelled(jobs).await;
}

async fn keep_mailing(services: &Services, smtp: Option<&Smtp>) {
    let Some(smtp) = smtp else { return };
    let (postbox, mut nudges) = (&*services.postbox, services.nudges.clone());
    let (for_accounts, for_notices) = (nudges.clone(), nudges.clone());
    let keep_reporting = async {
        loop {
            pause(PRESENCE_INTERVAL, &mut nudges).await;
            if let Err(error) = guarded(postbox.report_presence()).await {
                tracing::warn!(%error, "who is at a table could not be recorded");
            }
        }
    };
    tokio::join!(
        job::run(AccountMails(postbox, smtp), for_accounts),
        job::run(MailedNotices(postbox, smtp), for_notices),
        keep_reporting,
    );
}

async fn keep_beating(services: &Services) {
    let mut nudges = services.nudges.clone();
    loop {
        pause(HEARTBEAT_INTERVAL, &mut nudges).await;
        services.health.beat().await;
    }
}

/// Keeps deleting expired rows, in batches. No lease is needed, because one statement both finds and deletes
/// each batch.
async fn keep_removing(services: &Services, remove: impl AsyncFn(&Retention) -> Result<usize>) {
    let mut nudges = services.nudges.clone();
    loop {
        match guarded(remove(&services.retention)).await {
            Ok(1..) => continue,
            Ok(0) => {}
            Err(error) => tracing::warn!(%error, "expired rows could not be removed"),
        }
        pause(RETENTION_INTERVAL, &mut nudges).await;
    }
}
