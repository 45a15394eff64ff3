use std::time::Instant;

use sevens_domain::game::Game;
use sevens_domain::stats::Member;
use uuid::Uuid;

use super::players::Part;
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
    pub(in crate::repo) at_revision: AtRevision,
}

/// What the database holds for a game at its `revision`. A command changes only the `Game` and
/// leaves this struct alone, so a write compares this struct with the `Game` to find which rows to
/// add and remove.
#[derive(Debug, Clone, Default)]
pub(in crate::repo) struct AtRevision {
    pub is_over: bool,
    /// The game's rows in `live_players`: each user and their role.
    pub parts: Vec<(Uuid, Part)>,
    /// The encoded events that are kept in the game's row of `live_games`, and have not yet been
    /// moved to `event_packs`.
    pub events: Vec<u8>,
    /// The moment just before `people` was read from the database. `None` for a new game.
    pub people_read_at: Option<Instant>,
}

impl StoredGame {
    pub fn new(game: Game, invite_code: String, people: Vec<Profile>) -> Self {
        let (id, at_revision) = (Uuid::now_v7(), AtRevision::default());
        Self { id, revision: 0, invite_code, named_by: None, game, people, at_revision }
    }

    pub fn member(&self, user: Uuid) -> Member {
        self.people.iter().find(|it| it.id == user).map(Profile::member).unwrap_or_default()
    }

    /// The user whose limits are charged for work done for `user`: the owner if `user` is a bot account, or
    /// else `user`.
    pub fn payer_for(&self, user: Uuid) -> Uuid {
        self.member(user).owner.unwrap_or(user)
    }
}

/// A row of `current_games` before it is parsed. Parsing is left to the request's own thread, so that it
/// does not hold up the next batch.
pub struct GameRow {
    pub id: Uuid,
    pub revision: i64,
    pub invite_code: String,
    pub named_by: Option<Uuid>,
    pub saved: Vec<u8>,
    pub events: Vec<u8>,
}

impl GameRow {
    pub fn restore(self, people: Vec<Profile>, read_at: Instant) -> Result<StoredGame> {
        let Self { id, revision, invite_code, named_by, saved, events } = self;
        let game = Game::restore(&saved)?;
        let (is_over, parts) = (game.status().is_over(), Part::all_live(&game));
        let at_revision = AtRevision { is_over, parts, events, people_read_at: Some(read_at) };
        Ok(StoredGame { id, revision, invite_code, named_by, game, people, at_revision })
    }
}
