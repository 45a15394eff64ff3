use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::QueueError;

/// Lets a few tasks run at a time, and a bounded number more wait. Each task is given a time as its
/// priority, and the task with the earliest time runs next. When too many tasks are waiting, the
/// one with the latest time is refused, even if it was already in the queue.
pub struct PriorityQueue {
    name: &'static str,
    most_waiting: usize,
    state: Arc<Mutex<State>>,
}

struct State {
    free: usize,
    /// The second part of a key counts arrivals, so that no two keys are equal.
    waiting: BTreeMap<(Instant, u64), oneshot::Sender<PriorityPermit>>,
    arrivals: u64,
}

/// A task counts as running until this is dropped.
pub struct PriorityPermit(Option<Arc<Mutex<State>>>);

impl PriorityQueue {
    pub fn new(name: &'static str, running: usize, most_waiting: usize) -> Self {
        let state = State { free: running, waiting: BTreeMap::new(), arrivals: 0 };
        Self { name, most_waiting, state: Arc::new(Mutex::new(state)) }
    }

    pub async fn enter(&self, time: Instant) -> Result<PriorityPermit, QueueError> {
        let (sender, permit) = oneshot::channel();
        {
            let State { free, waiting, arrivals } = &mut *self.state.lock();
            if *free > 0 {
                *free -= 1;
                return Ok(PriorityPermit(Some(self.state.clone())));
            }
            *arrivals += 1;
            waiting.retain(|_, task| !task.is_closed());
            waiting.insert((time, *arrivals), sender);
            if waiting.len() > self.most_waiting {
                waiting.pop_last();
            }
        }
        permit.await.or(Err(QueueError::Full(self.name)))
    }
}

impl Drop for PriorityPermit {
    fn drop(&mut self) {
        let Some(shared) = self.0.take() else { return };
        let mut state = shared.lock();
        while let Some((_, task)) = state.waiting.pop_first() {
            match task.send(Self(Some(shared.clone()))) {
                Ok(()) => return,
                // The waiting task has been dropped, so its permit came back unsent. Empty the
                // permit, because its `drop` would otherwise deadlock on the lock that is held
                // here.
                Err(mut unwanted) => unwanted.0 = None,
            }
        }
        state.free += 1;
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use futures_util::{FutureExt, poll};

    use super::*;

    #[tokio::test]
    async fn the_earliest_runs_next_and_the_latest_is_refused() {
        let (queue, now) = (PriorityQueue::new("test", 1, 2), Instant::now());
        let enter = |seconds| Box::pin(queue.enter(now + Duration::from_secs(seconds)));
        let running = enter(9).await.unwrap();
        let (mut latest, mut middle, mut earliest) = (enter(3), enter(2), enter(1));
        assert!(poll!(&mut latest).is_pending() && poll!(&mut middle).is_pending());
        assert!(poll!(&mut earliest).is_pending());
        assert!(latest.now_or_never().unwrap().is_err());

        drop(running);
        let running = earliest.now_or_never().unwrap().unwrap();
        assert!(poll!(&mut middle).is_pending());
        drop((middle, running));
        assert!(enter(9).now_or_never().unwrap().is_ok());
    }
}
