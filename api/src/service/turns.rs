use std::hash::{BuildHasher, Hash, RandomState};

use tokio::sync::{Mutex, MutexGuard};

/// Makes requests with equal keys take turns. Its size is fixed, so some unequal keys do too.
pub struct Turns {
    queues: Vec<Mutex<()>>,
    hasher: RandomState,
}

impl Turns {
    pub fn new(queues: usize) -> Self {
        Self { queues: (0..queues).map(|_| Mutex::default()).collect(), hasher: RandomState::new() }
    }

    pub async fn enter(&self, key: impl Hash) -> MutexGuard<'_, ()> {
        self.queues[self.hasher.hash_one(key) as usize % self.queues.len()].lock().await
    }
}
