//! Games: reading them, listing them, their history, and the one way of writing them.

mod analyses;
mod bookkeeping;
mod due;
mod events;
mod list;
mod matching;
mod open;
mod players;
mod read;
mod records;
mod rounds;
mod write;

use sevens_domain::game::Game;
use uuid::Uuid;

pub use self::analyses::Analysis;
pub(super) use self::bookkeeping::swap_with_books;
pub(super) use self::due::LEASE;
pub use self::events::LoggedEvent;
pub use self::list::{GameFilter, GameKey};
pub use self::matching::table_kind;
pub use self::open::OpenGame;
pub(super) use self::open::read_open;
pub use self::read::{Found, Lookup};
pub(super) use self::read::{GameRow, read};
pub(super) use self::records::histories;
pub use self::records::{History, RecordFilter};
pub use self::write::{Condition, Write};
pub(super) use self::write::{announcing, swap};
use super::Profile;

/// A game with what the database keeps beside it.
#[derive(Debug, Clone)]
pub struct StoredGame {
    pub id: Uuid,
    /// How many writes it has had: 0 for a game that is not stored yet.
    pub revision: i64,
    pub invite_code: String,
    pub game: Game,
    /// Everyone whom the game names, and perhaps others.
    pub people: Vec<Profile>,
}
