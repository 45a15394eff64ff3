//! The one loop that leases work, runs it, and leaves what fails to be tried again.

use std::collections::HashSet;
use std::pin::pin;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::sync::watch;
use uuid::Uuid;

use crate::service::{Error, Result};
use crate::util::{catch_panic, pause};

/// For a connection that has gone silent. It leaves time to wait in a full queue for the expert bot.
/// Work that is cut off by this is leased again.
const TIMEOUT: Duration = Duration::from_secs(60);

/// A kind of work that waits in the database.
pub trait Job {
    /// For the log.
    const NAME: &str;
    /// How often to look for tasks while there are none.
    const INTERVAL: Duration;
    /// How many tasks may run at once.
    const CONCURRENCY: usize;

    type Task;

    /// Takes up to `limit` due tasks, each with the id of what it is about, and makes them due again
    /// after a while. The caller discards tasks whose ids are in `running`, so avoid leasing those.
    async fn lease(&self, running: &[Uuid], limit: usize) -> Result<Vec<(Uuid, Self::Task)>>;

    /// Does a task, so that it is no longer due. If this fails, the task's lease runs out and it is
    /// tried again, so it must be safe to repeat.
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
        // A task that has finished may have made more work due, so that is a reason to look as well.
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

/// Turns a hang or a panic into an error, so that it costs only this piece of work.
pub async fn guarded<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let done = tokio::time::timeout(TIMEOUT, catch_panic(work)).await;
    done.map_err(|_| Error::Unavailable("it took too long".into()))?.map_err(Error::internal)?
}
