//! Remembers a game for a moment after a move, so that a quick next move need not read it.
//!
//! Nothing is ever answered from here. A remembered game is only a guess at what is stored: the
//! commit checks it like any other, and a move that it refuses is judged again from the database.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use uuid::Uuid;

use crate::repo::{Clock, StoredGame};
use crate::service::RetryKey;

/// A commit checks neither the clock nor people's names, so they are read again after this long.
const MEMORY: Duration = Duration::from_secs(1);
const MOST_GAMES: usize = 2048;

#[derive(Default)]
pub struct RecentGames(Mutex<HashMap<Uuid, Remembered>>);

struct Remembered {
    stored: StoredGame,
    clock: Clock,
    /// The idempotency key of the request that left it so.
    last_key: Option<String>,
}

impl RecentGames {
    /// The game, if it awaited this user a moment ago. A repeat of the last request gets nothing:
    /// its commit would be refused, and would make its whole batch start again.
    pub(super) fn take(
        &self,
        id: Uuid,
        mover: Uuid,
        retry: Option<&RetryKey>,
    ) -> Option<(StoredGame, Clock)> {
        let Remembered { stored, clock, last_key } = self.lock().remove(&id)?;
        let repeated = retry.is_some_and(|retry| Some(&retry.key) == last_key.as_ref());
        let usable = clock.age() < MEMORY && stored.game.awaited() == Some(mover) && !repeated;
        usable.then_some((stored, clock))
    }

    /// For a game as it has just been committed.
    pub(super) fn remember(&self, mut stored: StoredGame, clock: Clock, retry: Option<&RetryKey>) {
        if stored.game.awaited().is_none() {
            return;
        }
        stored.revision += 1;
        let last_key = retry.map(|retry| retry.key.clone());
        let mut games = self.lock();
        if games.len() >= MOST_GAMES {
            games.clear();
        }
        games.insert(stored.id, Remembered { stored, clock, last_key });
    }

    /// So that someone who changes their name sees the new one at once.
    pub fn forget_games_of(&self, user: Uuid) {
        self.lock().retain(|_, remembered| remembered.stored.game.seat_of(user).is_none());
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Uuid, Remembered>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
