//! The threads that run the expert bot's searches, shared fairly among users.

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
    /// A whole round, played or analysed: some hundreds of milliseconds.
    Long,
}

pub struct Searches {
    short: Lane,
    long: Lane,
}

struct Lane {
    /// Admits one search per user to `shared` at a time, so users are served in rotation.
    users: KeyedQueue<Uuid>,
    shared: BoundedQueue,
    /// Small enough that a search still gets a fifth of the CPU time of each thread that it competes with.
    niceness: i32,
    /// After a search, the same user's next search waits this multiple of its duration. Low priority is not
    /// enough, because a busy core also slows the core that shares its hardware.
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

    /// Runs a search charged to `user`. The search holds its queue permits even if the caller disconnects.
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
        // Use a new thread, not the runtime's pool, because a lowered priority cannot be raised again.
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

/// Lowers this thread's priority, so that a search uses idle cores fully but yields to requests. Only Linux
/// has a priority for each thread.
fn give_way_to_other_threads(_niceness: i32) {
    #[cfg(target_os = "linux")]
    let _stays_as_it_was = rustix::process::nice(_niceness);
}
