//! Remembers credentials for a moment, so that most requests need not ask the database.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::repo::{Credential, CredentialKey};

/// This is how long another instance may still accept a credential that has ended.
const MEMORY: Duration = Duration::from_secs(3);

/// Answers are dropped once they are stale, so the size is bounded by a few seconds' requests.
#[derive(Default)]
pub struct RecentCredentials(Mutex<Answers>);

#[derive(Default)]
struct Answers {
    by_key: HashMap<CredentialKey, (Instant, Option<Credential>)>,
    prune_at_size: usize,
}

impl RecentCredentials {
    /// The inner `None` is the answer that there is no such credential.
    pub fn recall(&self, key: CredentialKey) -> Option<Option<Credential>> {
        let &(asked_at, answer) = self.lock().by_key.get(&key)?;
        (asked_at.elapsed() < MEMORY).then_some(answer)
    }

    /// Keeps the newest answer, so that a slow read cannot bring back a credential that ended while
    /// it was under way.
    pub fn remember(&self, key: CredentialKey, asked_at: Instant, answer: Option<Credential>) {
        let mut answers = self.lock();
        if answers.by_key.len() >= answers.prune_at_size {
            answers.by_key.retain(|_, (asked_at, _)| asked_at.elapsed() < MEMORY);
            answers.prune_at_size = 1024 + 2 * answers.by_key.len();
        }
        if answers.by_key.get(&key).is_none_or(|&(newest, _)| newest <= asked_at) {
            answers.by_key.insert(key, (asked_at, answer));
        }
    }

    pub fn end(&self, keys: impl IntoIterator<Item = CredentialKey>) {
        keys.into_iter().for_each(|key| self.remember(key, Instant::now(), None));
    }

    fn lock(&self) -> MutexGuard<'_, Answers> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
