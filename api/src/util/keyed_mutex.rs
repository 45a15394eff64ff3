use std::hash::Hash;

use tokio::sync::{Mutex, OwnedMutexGuard};

use super::per_key::PerKey;

/// One mutex for each key. Tasks with different keys never wait for each other.
pub struct KeyedMutex<K>(PerKey<K, Mutex<()>>);

impl<K> Default for KeyedMutex<K> {
    fn default() -> Self {
        Self(PerKey::default())
    }
}

impl<K: Hash + Eq> KeyedMutex<K> {
    pub async fn lock(&self, key: K) -> OwnedMutexGuard<()> {
        self.0.get_or_make(key, Mutex::default).lock_owned().await
    }
}
