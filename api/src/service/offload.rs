//! Heavy computation, kept off the threads that answer requests.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::{Error, Result};

/// Runs a few jobs at a time, queues a bounded number more, and refuses the rest at once.
pub struct Offload {
    name: &'static str,
    admitted: Arc<Semaphore>,
    running: Arc<Semaphore>,
}

impl Offload {
    /// Half of the cores, so that no one kind of work can take them all.
    pub fn threads() -> usize {
        std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2))
    }

    pub fn new(name: &'static str, queue_per_thread: usize) -> Self {
        let threads = Self::threads();
        Self {
            name,
            admitted: Arc::new(Semaphore::new(threads * (1 + queue_per_thread))),
            running: Arc::new(Semaphore::new(threads)),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let full = |_| Error::Unavailable(format!("the queue for {} is full", self.name));
        let admitted = self.admitted.clone().try_acquire_owned().map_err(full)?;
        let running = self.running.clone().acquire_owned().await.map_err(Error::internal)?;
        // The permits go with the job, which runs on even if the caller hangs up.
        let job = move || (job(), admitted, running).0;
        tokio::task::spawn_blocking(job).await.map_err(Error::internal)
    }
}
