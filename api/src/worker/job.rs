//! The loop that every job shares: it leases tasks and runs them. A task that fails is retried.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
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
    /// as a game or a webhook. A task becomes due again when its lease expires. A task whose id is in
    /// `running` is run after the running one, so skip those ids if the task would be stale by then.
    async fn lease(&self, running: &[Uuid], limit: usize) -> Result<Vec<(Uuid, Self::Task)>>;

    /// Runs a task. After a successful run the task must no longer be due. A task that fails is
    /// retried when its lease expires, so every task must be safe to repeat.
    async fn run(&self, task: Self::Task) -> Result<()>;
}

/// Runs a job for ever. Tasks run side by side, so a slow one delays no other.
pub async fn run<J: Job>(job: J, mut nudges: watch::Receiver<()>) {
    // Each running id, with the task that is to follow it. A task can make its id due again, which may then be
    // leased before that task has returned. Dropping the new task would stall it until its lease expired.
    let mut running: HashMap<Uuid, Option<J::Task>> = HashMap::new();
    let mut tasks = FuturesUnordered::new();
    let follow = |running: &mut HashMap<_, Option<_>>, id| {
        let next = running.remove(&id).flatten()?;
        running.insert(id, None);
        Some(run_task(&job, id, next))
    };
    let mut was_failing = false;
    loop {
        let ids: Vec<_> = running.keys().copied().collect();
        let mut leasing = pin!(guarded(job.lease(&ids, J::CONCURRENCY - ids.len())));
        let mut look_again = false;
        let leased = loop {
            tokio::select! {
                leased = &mut leasing => break leased,
                Some(id) = tasks.next() => {
                    tasks.extend(follow(&mut running, id));
                    look_again = true;
                }
            }
        };
        // Log only the first of a series of failures to lease, and not every attempt.
        if let (Err(error), false) = (&leased, was_failing) {
            tracing::warn!(job = J::NAME, %error, "work could not be leased");
        }
        was_failing = leased.is_err();

        for (id, task) in leased.unwrap_or_default() {
            match running.entry(id) {
                Entry::Occupied(mut next) => *next.get_mut() = Some(task),
                Entry::Vacant(idle) => {
                    idle.insert(None);
                    tasks.push(run_task(&job, id, task));
                    look_again = true;
                }
            }
        }
        // Pause only if leasing failed, or if no task was leased or finished. A leased or finished task may
        // mean that more tasks are due.
        if !look_again || was_failing {
            tokio::select! {
                () = pause(J::INTERVAL, &mut nudges) => {}
                Some(id) = tasks.next() => tasks.extend(follow(&mut running, id)),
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

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use tokio::sync::Notify;

    use super::*;

    /// Leases one id twice. The first task does not return until the second has been leased.
    #[derive(Default)]
    struct DueAgain {
        leases: RefCell<u8>,
        leased_again: Notify,
        steps: RefCell<Vec<String>>,
        done: Notify,
    }

    impl Job for &DueAgain {
        const NAME: &'static str = "due again";
        const INTERVAL: Duration = Duration::from_millis(1);
        const CONCURRENCY: usize = 2;

        type Task = u8;

        async fn lease(&self, _: &[Uuid], _: usize) -> Result<Vec<(Uuid, u8)>> {
            let number = self.leases.replace_with(|count| count.saturating_add(1));
            if number == 1 {
                self.leased_again.notify_one();
            }
            Ok(if number < 2 { vec![(Uuid::nil(), number)] } else { vec![] })
        }

        async fn run(&self, number: u8) -> Result<()> {
            self.steps.borrow_mut().push(format!("begin {number}"));
            if number == 0 {
                self.leased_again.notified().await;
                tokio::task::yield_now().await;
            } else {
                self.done.notify_one();
            }
            self.steps.borrow_mut().push(format!("end {number}"));
            Ok(())
        }
    }

    #[tokio::test]
    async fn a_task_that_is_leased_while_its_id_is_running_runs_next() {
        let (job, (_nudger, nudges)) = (DueAgain::default(), watch::channel(()));
        tokio::select! {
            () = run(&job, nudges) => {}
            () = job.done.notified() => {}
            () = tokio::time::sleep(Duration::from_secs(30)) => {}
        }
        assert_eq!(job.steps.take(), ["begin 0", "end 0", "begin 1", "end 1"]);
    }
}
