use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

/// A shared value for each key, which lasts only while someone holds it.
pub struct PerKey<K, V>(Mutex<HashMap<K, Weak<V>>>);

impl<K, V> Default for PerKey<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq, V> PerKey<K, V> {
    pub fn get_or_make(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        let mut values = self.0.lock();
        // Drop unused keys before the map would grow, so that its size is bounded by the keys in use.
        if values.len() == values.capacity() {
            values.retain(|_, value| value.strong_count() > 0);
        }
        let slot = values.entry(key).or_default();
        let value = slot.upgrade().unwrap_or_else(|| Arc::new(make()));
        *slot = Arc::downgrade(&value);
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_shared_while_it_is_held_and_then_forgotten() {
        let values = PerKey::default();
        let held = values.get_or_make(0, || "first");
        for key in 1..100 {
            assert_eq!(*values.get_or_make(key, || "other"), "other");
        }
        assert!(values.0.lock().len() < 10);
        assert_eq!(*values.get_or_make(0, || "second"), "first");
        drop(held);
        assert_eq!(*values.get_or_make(0, || "third"), "third");
    }
}
