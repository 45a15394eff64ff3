use std::hash::Hash;
use std::time::{Duration, Instant};

use quick_cache::sync::{Cache, EntryAction, EntryResult};

/// A cache of bounded size, whose entries expire a fixed time after they were known to be true.
pub struct ExpiringCache<K, V> {
    entries: Cache<K, (Instant, V)>,
    lifetime: Duration,
}

impl<K: Hash + Eq + Clone, V: Clone> ExpiringCache<K, V> {
    pub fn new(capacity: usize, lifetime: Duration) -> Self {
        Self { entries: Cache::new(capacity), lifetime }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        let (as_of, value) = self.entries.get(key)?;
        (as_of.elapsed() < self.lifetime).then_some(value)
    }

    /// Stores a value that was true at the time `as_of`, unless a newer one is cached already. So a slow read
    /// cannot overwrite a value that was stored while it ran.
    pub fn insert(&self, key: &K, as_of: Instant, value: V) {
        let replace_if_older = |_: &K, &mut (stored_as_of, _): &mut (Instant, V)| match stored_as_of
        {
            newer if newer > as_of => EntryAction::Retain(()),
            _ => EntryAction::ReplaceWithGuard,
        };
        if let EntryResult::Vacant(guard) | EntryResult::Replaced(guard, _) =
            self.entries.entry(key, None, replace_if_older)
        {
            let _removed_meanwhile = guard.insert((as_of, value));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_value_is_kept_until_it_expires() {
        let (cache, now) = (ExpiringCache::new(8, Duration::from_secs(20)), Instant::now());
        let ago = |seconds| now - Duration::from_secs(seconds);

        cache.insert(&"key", ago(20), "expired");
        assert_eq!(cache.get(&"key"), None);
        cache.insert(&"key", ago(1), "newest");
        cache.insert(&"key", ago(2), "late");
        assert_eq!(cache.get(&"key"), Some("newest"));
    }
}
