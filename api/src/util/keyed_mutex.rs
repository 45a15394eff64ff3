use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

type AsyncMutex = tokio::sync::Mutex<()>;

/// One mutex for each key. Tasks with different keys never wait for each other.
pub struct KeyedMutex<K>(Mutex<HashMap<K, Weak<AsyncMutex>>>);

impl<K> Default for KeyedMutex<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq> KeyedMutex<K> {
    pub async fn lock(&self, key: K) -> OwnedMutexGuard<()> {
        self.mutex_for(key).lock_owned().await
    }

    fn mutex_for(&self, key: K) -> Arc<AsyncMutex> {
        let mut mutexes = self.0.lock();
        // Unused mutexes are dropped before the map would grow, so its size follows those in use.
        if mutexes.len() == mutexes.capacity() {
            mutexes.retain(|_, mutex| mutex.strong_count() > 0);
        }
        let slot = mutexes.entry(key).or_default();
        let mutex = slot.upgrade().unwrap_or_default();
        *slot = Arc::downgrade(&mutex);
        mutex
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn only_equal_keys_wait_and_unused_keys_are_forgotten() {
        let mutex = KeyedMutex::default();
        let held = mutex.lock(0).await;
        for key in 1..100 {
            assert!(mutex.lock(key).now_or_never().is_some());
        }
        assert!(mutex.0.lock().len() < 10);
        assert!(mutex.lock(0).now_or_never().is_none());
        drop(held);
        assert!(mutex.lock(0).now_or_never().is_some());
    }
}
