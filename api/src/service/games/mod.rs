//! Games: what people and the worker do to them, and what each person may see of them.

mod decide;
mod due;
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

pub use self::due::SlowTick;
pub use self::feeds::{EventFeed, GameFeed};
pub use self::play::Order;
pub(super) use self::recent::RecentGames;
pub use self::records::{Record, RecordFeed};
pub use self::seen::{SeenGame, Target};
pub use self::study::Hint;
pub(super) use self::study::StudyQueues;
pub use self::write_path::GameRequest;
