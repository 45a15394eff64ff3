use std::time::Instant;

use sevens_domain::game::Game;
use sevens_domain::stats::Member;
use uuid::Uuid;

use super::Clock;
use crate::repo::Result;
use crate::repo::accounts::users::Profile;

/// A game with what the database keeps beside it.
#[derive(Debug, Clone)]
pub struct StoredGame {
    pub id: Uuid,
    /// How many writes it has had: 0 for a game that is not stored yet.
    pub revision: i64,
    pub invite_code: String,
    /// Who chose its name. For a new game, `None` means its host.
    pub named_by: Option<Uuid>,
    pub game: Game,
    /// Everyone whom the game names, and perhaps others.
    pub people: Vec<Profile>,
}

impl StoredGame {
    /// A game that has just been opened.
    pub fn new(game: Game, invite_code: String, people: Vec<Profile>) -> Self {
        Self { id: Uuid::now_v7(), revision: 0, invite_code, named_by: None, game, people }
    }

    pub fn member(&self, user: Uuid) -> Member {
        self.people.iter().find(|it| it.id == user).map(Profile::member).unwrap_or_default()
    }

    /// The user who is charged for work that is done for this one.
    pub fn payer_for(&self, user: Uuid) -> Uuid {
        self.member(user).owner.unwrap_or(user)
    }
}

/// A game as this instance last wrote it, with the clock of the read that led to that.
pub struct RecentGame {
    pub stored: StoredGame,
    pub clock: Clock,
    /// A moment before its commit. The database held just this game at some time after that.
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
