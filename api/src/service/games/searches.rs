//! The threads that run the expert bot's searches, shared fairly among users.

use std::sync::Arc;
use std::time::{Duration, Instant};

use quick_cache::sync::Cache;
use tokio::sync::oneshot;
use uuid::Uuid;

use crate::service::{Error, Result};
use crate::util::{KeyedQueue, PriorityQueue, half_the_cores};

/// How many searches one user may have queued. It exceeds the number of games that one user can sit in.
const WAITING_PER_USER: usize = 128;
const LONGEST_REST: Duration = Duration::from_secs(3);

/// How fast searching lowers a user's priority. Each second that a user's search waits or runs
/// moves the user's time in `queued_as_of` this many seconds later. So a user whose searches take
/// up less than a quarter of the time never loses priority.
const SETBACK_PER_SECOND: u32 = 4;
const LONGEST_SETBACK: Duration = Duration::from_secs(60);
/// The capacity of `queued_as_of`. A user who is evicted from it is treated as having made no recent
/// searches.
const USERS_REMEMBERED: usize = 16_384;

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
    /// Each user's priority, as a time. If that time is in the future, the user's next search is
    /// queued as if it had arrived then. Each search moves the time later, so light users go ahead
    /// of heavy ones.
    queued_as_of: Arc<Cache<Uuid, Instant>>,
}

struct Lane {
    /// Admits one search per user to `shared` at a time.
    users: KeyedQueue<Uuid>,
    shared: PriorityQueue,
    /// The search thread's nice value (a higher value means a lower priority). It is low enough that a search
    /// still gets a fifth as much CPU time as each thread that it competes with.
    niceness: i32,
    /// After a search, the same user's next search waits for this multiple of the finished search's
    /// duration. Low thread priority is not enough to protect requests, because a busy core also
    /// slows the core that shares its hardware.
    rest: u32,
}

impl Searches {
    pub fn new(rate_limits: bool) -> Self {
        let threads = half_the_cores();
        let lane = |waiting_per_thread: usize, niceness, rest| Lane {
            users: KeyedQueue::new("a user's searches", 1, WAITING_PER_USER),
            shared: PriorityQueue::new("the expert bot", threads, threads * waiting_per_thread),
            niceness,
            rest: if rate_limits { rest } else { 0 },
        };
        let queued_as_of = Arc::new(Cache::new(USERS_REMEMBERED));
        Self { short: lane(128, 3, 1), long: lane(32, 6, 3), queued_as_of }
    }

    /// Runs a search charged to `user`. The search holds its queue permits even if the caller disconnects.
    pub async fn run<T: Send + 'static>(
        &self,
        user: Uuid,
        length: Length,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let lane = if length == Length::Short { &self.short } else { &self.long };
        let users_place = lane.users.enter(user).await?;
        let (asked_at, queued_as_of) = (Instant::now(), self.queued_as_of.clone());
        let as_of = queued_as_of.get(&user).map_or(asked_at, |time| time.max(asked_at));
        let shared_place = lane.shared.enter(as_of).await?;
        let ((sender, result), &Lane { niceness, rest, .. }) = (oneshot::channel(), lane);
        // Use a new thread, not the runtime's pool, because a lowered priority cannot be raised again.
        let thread = std::thread::Builder::new().name("search".into()).spawn(move || {
            give_way_to_other_threads(niceness);
            let start = Instant::now();
            let found = search();
            // Charge the user for time in the queue as well as time searching. Under load, each
            // user's searches get little running time, so running time alone would not identify the
            // heavy users.
            let set_back = as_of + asked_at.elapsed() * SETBACK_PER_SECOND;
            queued_as_of.insert(user, set_back.min(Instant::now() + LONGEST_SETBACK));
            let _caller_may_have_gone = sender.send(found);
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
