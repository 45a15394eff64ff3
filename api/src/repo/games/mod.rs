//! Games: reading them, listing them, and the one way of writing them.

pub mod changes;
pub mod chips;
pub mod due;
pub mod facets;
pub mod filters;
pub mod invitations;
pub mod list;
mod locked;
pub mod names;
mod parts;
mod players;
pub mod quick_match;
mod read;
mod store;
mod stored;
mod swap;
mod transaction;
mod unfinished;
mod write;

pub use self::players::{has_dropped_out, parts_in};
pub use self::read::{Found, Lookup, read, with_invite_code};
pub use self::store::GameStore;
pub(super) use self::stored::GameRow;
pub use self::stored::{RecentGame, StoredGame};
pub use self::transaction::store_all;
pub use self::unfinished::UnfinishedGame;
pub use self::write::{Condition, Verdict, Write};
pub use super::db::clock::Clock;
