//! Remembers a game for a moment after a move, so that a quick next move need not read it.
//!
//! Nothing is ever answered from here. A remembered game is only a guess at what is stored: the
//! commit checks it like any other, and a move that it refuses is judged again from the database.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use chrono::SubsecRound;
use sevens_domain::Time;
use uuid::Uuid;

use crate::repo::StoredGame;

/// What a commit does not check, the clock and people's names, is never older than this.
const MEMORY: Duration = Duration::from_secs(1);
const MOST_GAMES: usize = 2048;

/// When a game was last read from the database, by its clock and by ours.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub database: Time,
    local: Instant,
}

impl Reading {
    pub fn just_taken(database: Time) -> Self {
        Self { database, local: Instant::now() }
    }

    /// What the database's clock says now.
    pub fn now(self) -> Time {
        (self.database + self.local.elapsed()).trunc_subsecs(3)
    }
}

#[derive(Default)]
pub struct RecentGames(Mutex<HashMap<Uuid, (StoredGame, Reading)>>);

impl RecentGames {
    pub(super) fn take(&self, id: Uuid) -> Option<(StoredGame, Reading)> {
        self.lock().remove(&id).filter(|(_, reading)| reading.local.elapsed() < MEMORY)
    }

    /// For a game as it has just been committed.
    pub(super) fn remember(&self, mut stored: StoredGame, reading: Reading) {
        stored.revision += 1;
        let mut games = self.lock();
        if games.len() >= MOST_GAMES {
            games.clear();
        }
        games.insert(stored.id, (stored, reading));
    }

    /// So that someone who changes their name sees the new one at once.
    pub fn forget_games_of(&self, user: Uuid) {
        self.lock().retain(|_, (stored, _)| stored.game.seat_of(user).is_none());
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Uuid, (StoredGame, Reading)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
