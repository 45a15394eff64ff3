//! Games: reading them, listing them, and the one way of writing them.

mod accounts;
mod cache;
pub mod changes;
pub mod chips;
mod commit;
pub mod due;
pub mod facets;
pub mod filters;
pub mod invitations;
pub mod list;
pub mod players;
pub mod quick_match;
mod read;
mod store;
mod stored;
mod unfinished;
mod write;

pub use self::cache::{CachedGame, GameCache};
pub use self::commit::commit_all;
pub use self::read::{Found, Lookup, named_by, read, with_invite_code};
pub use self::store::GameStore;
pub(super) use self::stored::GameRow;
pub use self::stored::StoredGame;
pub use self::unfinished::UnfinishedGame;
pub use self::write::{Condition, Write};
pub use super::db::clock::Clock;
