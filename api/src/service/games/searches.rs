//! The threads on which the expert bot thinks, shared fairly among users.

use std::time::{Duration, Instant};

use tokio::sync::oneshot;
use uuid::Uuid;

use crate::service::{Error, Result};
use crate::util::{BoundedQueue, KeyedQueue};

/// More than the games that one user can sit in.
const WAITING_PER_USER: usize = 128;
const LONGEST_REST: Duration = Duration::from_secs(3);

/// Short and long searches have separate threads, so that no move waits for a whole round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Length {
    /// A hint, or the bots' replies to a move: some tens of milliseconds.
    Short,
    /// A whole round, played or analysed: some hundreds.
    Long,
}

pub struct Searches {
    short: Lane,
    long: Lane,
}

struct Lane {
    /// Each user has one place at a time in `shared`, so users are served in rotation.
    users: KeyedQueue<Uuid>,
    shared: BoundedQueue,
    /// Low enough that the expert still gets a fifth of a core from each thread that it competes with.
    niceness: i32,
    /// After a search, its user's next one waits this many times as long. Priority alone is not enough,
    /// because a busy core also slows the one that it shares its hardware with.
    rest: u32,
}

impl Searches {
    pub fn new(rate_limits: bool) -> Self {
        let lane = |waiting_per_thread, niceness, rest| Lane {
            users: KeyedQueue::new("a user's searches", 1, WAITING_PER_USER),
            shared: BoundedQueue::for_threads("the expert bot", waiting_per_thread),
            niceness,
            rest: if rate_limits { rest } else { 0 },
        };
        Self { short: lane(128, 3, 1), long: lane(32, 6, 3) }
    }

    /// Runs a search that is charged to `user`. It keeps its places even if the caller hangs up.
    pub async fn run<T: Send + 'static>(
        &self,
        user: Uuid,
        length: Length,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let lane = if length == Length::Short { &self.short } else { &self.long };
        let (users_place, shared_place) =
            (lane.users.enter(user).await?, lane.shared.enter().await?);
        let ((sender, result), &Lane { niceness, rest, .. }) = (oneshot::channel(), lane);
        // The thread is new, and not from the runtime's pool, because its priority cannot be raised again.
        let thread = std::thread::Builder::new().name("search".into()).spawn(move || {
            give_way_to_other_threads(niceness);
            let start = Instant::now();
            let _caller_may_have_gone = sender.send(search());
            drop(shared_place);
            std::thread::sleep((start.elapsed() * rest).min(LONGEST_REST));
            drop(users_place);
        });
        thread.map_err(Error::internal)?;
        result.await.map_err(|_| Error::internal("a search panicked"))
    }
}

/// A search then takes whole cores while they are idle, and only a small share while others play.
/// Only Linux keeps a priority for each thread.
fn give_way_to_other_threads(_niceness: i32) {
    #[cfg(target_os = "linux")]
    let _stays_as_it_was = rustix::process::nice(_niceness);
}
