use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Lets a few tasks run at a time, lets a bounded number more wait, and refuses the rest at once.
pub struct BoundedQueue {
    name: &'static str,
    admitted: Arc<Semaphore>,
    running: Arc<Semaphore>,
}

#[derive(Debug, thiserror::Error)]
pub enum QueueError {
    #[error("the queue for {0} is full")]
    Full(&'static str),
    #[error("a job for {0} panicked")]
    Panicked(&'static str),
}

/// A task counts as running until this is dropped.
pub struct Permit {
    _admitted: OwnedSemaphorePermit,
    _running: OwnedSemaphorePermit,
}

/// How many threads one kind of heavy computation may use, so that it cannot take every core.
pub fn half_the_cores() -> usize {
    std::thread::available_parallelism().map_or(1, |n| n.get().div_ceil(2))
}

impl BoundedQueue {
    pub fn new(name: &'static str, running: usize, waiting: usize) -> Self {
        let admitted = Arc::new(Semaphore::new(running + waiting));
        Self { name, admitted, running: Arc::new(Semaphore::new(running)) }
    }

    /// A queue for heavy computation.
    pub fn for_threads(name: &'static str, waiting_per_thread: usize) -> Self {
        let threads = half_the_cores();
        Self::new(name, threads, threads * waiting_per_thread)
    }

    pub async fn enter(&self) -> Result<Permit, QueueError> {
        let admitted =
            self.admitted.clone().try_acquire_owned().or(Err(QueueError::Full(self.name)))?;
        let running = self.running.clone().acquire_owned().await.expect("it is never closed");
        Ok(Permit { _admitted: admitted, _running: running })
    }

    /// Runs a job on a blocking thread. The job keeps its permit until it ends, even if the caller stops
    /// waiting.
    pub async fn run_blocking<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, QueueError> {
        let permit = self.enter().await?;
        let finished = tokio::task::spawn_blocking(move || (job(), permit).0).await;
        finished.or(Err(QueueError::Panicked(self.name)))
    }
}
