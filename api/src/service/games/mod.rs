//! Games: what people and the worker do to them, and what each person may see of them.

mod decide;
mod feeds;
mod history;
mod matching;
mod play;
mod recent;
mod records;
mod seen;
mod study;
mod waits;
mod write_path;

pub use self::feeds::{EventFeed, GameFeed};
pub(super) use self::matching::QuickQueues;
pub use self::play::Order;
pub(super) use self::recent::RecentGames;
pub use self::records::{Record, RecordFeed};
pub use self::seen::{SeenGame, Target};
pub use self::study::Hint;
pub(super) use self::study::ReviewQueues;
pub use self::write_path::GameRequest;
