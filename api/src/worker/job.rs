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

/// The time limit for a task, in case a database connection hangs. The limit is long enough for a
/// task to wait in the expert bot's search queue when that queue is full. A task that times out is
/// leased again.
const TIMEOUT: Duration = Duration::from_secs(60);

/// A kind of background work whose tasks are queued in the database.
pub trait Job {
    /// The job's name in log messages.
    const NAME: &str;
    /// How often to look for tasks while there are none.
    const INTERVAL: Duration;
    /// How many tasks may run at once.
    const CONCURRENCY: usize;

    type Task;

    /// Leases up to `limit` due tasks. Each task is returned with the id of what it works on, such
    /// as a game or a webhook. A task becomes due again when its lease expires. The caller discards
    /// tasks whose ids are in `running`, so avoid leasing those tasks.
    async fn lease(&self, running: &[Uuid], limit: usize) -> Result<Vec<(Uuid, Self::Task)>>;

    /// Runs a task. After a successful run the task must no longer be due. A task that fails is
    /// retried when its lease expires, so every task must be safe to repeat.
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
        // Log only the first of a series of failures to lease, and not every attempt.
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
        // Pause only if leasing failed, or if no task was leased or finished. A leased or finished task may
        // mean that more tasks are due.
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
