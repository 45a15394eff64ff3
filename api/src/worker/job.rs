//! The loop that every job shares: it leases tasks and runs them. A task that fails is retried.

use std::collections::HashSet;
use std::pin::pin;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::sync::watch;
use uuid::Uuid;

use crate::service::{Error, Result};
use crate::util::{catch_panic, pause};

/// Guards against a database connection that hangs. It is long enough for a wait in the expert bot's full
/// queue. A task that times out is leased again.
const TIMEOUT: Duration = Duration::from_secs(60);

/// A kind of background work whose tasks are queued in the database.
pub trait Job {
    /// For the log.
    const NAME: &str;
    /// How often to look for tasks while there are none.
    const INTERVAL: Duration;
    /// How many tasks may run at once.
    const CONCURRENCY: usize;

    type Task;

    /// Leases up to `limit` due tasks, each with the id of its subject. A task falls due again when its lease
    /// expires. The caller discards tasks whose ids are in `running`, so avoid leasing those.
    async fn lease(&self, running: &[Uuid], limit: usize) -> Result<Vec<(Uuid, Self::Task)>>;

    /// Runs a task, so that it is no longer due. If this fails, the task is retried when its lease expires,
    /// so it must be safe to repeat.
    async fn run(&self, task: Self::Task) -> Result<()>;
}

/// Runs a job for ever. Tasks run side by side, so a slow one delays no other.
pub async fn run<J: Job>(job: J, mut nudges: watch::Receiver<()>) {
    let (mut running, mut tasks) = (HashSet::new(), FuturesUnordered::new());
    let mut was_failing = false;
    loop {
        let ids: Vec<_> = running.iter().copied().collect();
        let mut leasing = pin!(guarded(job.lease(&ids, J::CONCURRENCY - ids.len())));
        let mut look_again = false;
        let leased = loop {
            tokio::select! {
                leased = &mut leasing => break leased,
                Some(id) = tasks.next() => look_again |= running.remove(&id),
            }
        };
        // An outage is logged when it begins, and not at every attempt.
        if let (Err(error), false) = (&leased, was_failing) {
            tracing::warn!(job = J::NAME, %error, "work could not be leased");
        }
        was_failing = leased.is_err();

        for (id, task) in leased.unwrap_or_default() {
            if running.insert(id) {
                tasks.push(run_task(&job, id, task));
                look_again = true;
            }
        }
        // Poll again at once if a task was leased or has finished, since either may mean that more is due.
        if !look_again || was_failing {
            tokio::select! {
                () = pause(J::INTERVAL, &mut nudges) => {}
                Some(id) = tasks.next() => drop(running.take(&id)),
            }
        }
    }
}

async fn run_task<J: Job>(job: &J, id: Uuid, task: J::Task) -> Uuid {
    if let Err(error) = guarded(job.run(task)).await {
        tracing::warn!(job = J::NAME, %id, %error, "a task failed, and will be tried again");
    }
    id
}

/// Turns a hang or a panic into an error, so that only this piece of work fails.
pub async fn guarded<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let done = tokio::time::timeout(TIMEOUT, catch_panic(work)).await;
    done.map_err(|_| Error::Unavailable("it took too long".into()))?.map_err(Error::internal)?
}
