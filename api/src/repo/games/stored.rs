use std::time::Instant;

use sevens_domain::game::Game;
use sevens_domain::stats::Member;
use uuid::Uuid;

use super::Clock;
use crate::repo::Result;
use crate::repo::accounts::users::Profile;

#[derive(Debug, Clone)]
pub struct StoredGame {
    pub id: Uuid,
    /// How many times the game has been written: 0 if it is not stored yet.
    pub revision: i64,
    pub invite_code: String,
    /// Who chose the table's name. For a new game, `None` means the host.
    pub named_by: Option<Uuid>,
    pub game: Game,
    /// The profiles of everyone whom the game names, and perhaps others.
    pub people: Vec<Profile>,
}

impl StoredGame {
    pub fn new(game: Game, invite_code: String, people: Vec<Profile>) -> Self {
        Self { id: Uuid::now_v7(), revision: 0, invite_code, named_by: None, game, people }
    }

    pub fn member(&self, user: Uuid) -> Member {
        self.people.iter().find(|it| it.id == user).map(Profile::member).unwrap_or_default()
    }

    /// The user whose limits are charged for work done for `user`.
    pub fn payer_for(&self, user: Uuid) -> Uuid {
        self.member(user).owner.unwrap_or(user)
    }
}

/// A cached game as this instance last wrote it, with the clock from the read that the write was based on.
pub struct RecentGame {
    pub stored: StoredGame,
    pub clock: Clock,
    /// Taken before the commit, so this state was the database's current one at some later moment.
    pub sent_at: Instant,
}

/// A row of `current_games` before it is parsed. Parsing is left to the request's own thread, so that it
/// does not hold up the next batch.
pub struct GameRow {
    pub id: Uuid,
    pub revision: i64,
    pub invite_code: String,
    pub named_by: Option<Uuid>,
    pub setup: String,
    pub state: String,
}

impl GameRow {
    pub fn restore(self, people: Vec<Profile>) -> Result<StoredGame> {
        let Self { id, revision, invite_code, named_by, setup, state } = self;
        Ok(StoredGame {
            id,
            revision,
            invite_code,
            named_by,
            game: Game::restore(&setup, &state)?,
            people,
        })
    }
}
