use std::hash::Hash;
use std::sync::Arc;

use super::bounded_queue::{BoundedQueue, Permit, QueueError};
use super::per_key::PerKey;

/// One [`BoundedQueue`] for each key. Put in front of a shared resource, it keeps access fair,
/// because at most `running` tasks with the same key can use the resource at once.
pub struct KeyedQueue<K> {
    queues: PerKey<K, BoundedQueue>,
    name: &'static str,
    running: usize,
    waiting: usize,
}

/// A task counts as running until this is dropped.
pub struct KeyedPermit {
    _permit: Permit,
    _queue: Arc<BoundedQueue>,
}

impl<K: Hash + Eq> KeyedQueue<K> {
    pub fn new(name: &'static str, running: usize, waiting: usize) -> Self {
        Self { queues: PerKey::default(), name, running, waiting }
    }

    pub async fn enter(&self, key: K) -> Result<KeyedPermit, QueueError> {
        let make = || BoundedQueue::new(self.name, self.running, self.waiting);
        let queue = self.queues.get_or_make(key, make);
        Ok(KeyedPermit { _permit: queue.enter().await?, _queue: queue })
    }
}
