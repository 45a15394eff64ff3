//! Remembers for a moment whether a session is live, so that most requests need not ask.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use uuid::Uuid;

/// This is how long another instance may still accept a session that has ended.
const MEMORY: Duration = Duration::from_secs(3);

/// Answers are dropped once they are stale, so the size is bounded by a few seconds' requests.
#[derive(Default)]
pub struct LiveSessions(Mutex<Answers>);

#[derive(Default)]
struct Answers {
    by_session: HashMap<Uuid, (Instant, bool)>,
    prune_at_size: usize,
}

impl LiveSessions {
    pub fn recall(&self, session: Uuid) -> Option<bool> {
        let &(asked_at, live) = self.lock().by_session.get(&session)?;
        (asked_at.elapsed() < MEMORY).then_some(live)
    }

    /// Keeps the newest answer, so that a slow read cannot bring back a session that ended while
    /// it was under way.
    pub fn remember(&self, session: Uuid, asked_at: Instant, live: bool) {
        let mut answers = self.lock();
        if answers.by_session.len() >= answers.prune_at_size {
            answers.by_session.retain(|_, (asked_at, _)| asked_at.elapsed() < MEMORY);
            answers.prune_at_size = 1024 + 2 * answers.by_session.len();
        }
        let answer = answers.by_session.entry(session).or_insert((asked_at, live));
        *answer = (asked_at, live).max(*answer);
    }

    pub fn end(&self, sessions: impl IntoIterator<Item = Uuid>) {
        sessions.into_iter().for_each(|session| self.remember(session, Instant::now(), false));
    }

    fn lock(&self) -> MutexGuard<'_, Answers> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
