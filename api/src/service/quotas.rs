//! How fast one user may make the database grow. Past a quota they wait.

use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota};
use sevens_domain::game::RoundCount;
use uuid::Uuid;

use super::Result;
use crate::util::KeyedQueue;

/// A round is nearly all that a game stores. At 100 requests a second, nobody can play this many,
/// and the burst is a user's 100 games at their longest.
const ROUNDS_OPENED: Quota = per_second(16, 2400);
/// Fewer than the requests that a user may have under way, which leaves room for their moves.
const OPENINGS_WAITING: usize = 8;
/// This is faster, so that the worker keeps up with the tables that a user opens.
const ROUNDS_UNATTENDED: Quota = per_second(32, 200);

const fn per_second(rate: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(rate).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}

/// They are kept in memory, so each instance has its own.
pub struct Quotas {
    enabled: bool,
    opened: DefaultKeyedRateLimiter<Uuid>,
    waiting_to_open: KeyedQueue<Uuid>,
    unattended: DefaultKeyedRateLimiter<Uuid>,
}

impl Quotas {
    pub fn new(enabled: bool) -> Self {
        Self {
            enabled,
            opened: DefaultKeyedRateLimiter::keyed(ROUNDS_OPENED),
            waiting_to_open: KeyedQueue::new("a user's new tables", 1, OPENINGS_WAITING - 1),
            unattended: DefaultKeyedRateLimiter::keyed(ROUNDS_UNATTENDED),
        }
    }

    /// A table is paid for in full as it opens, so that no move at it is ever slowed.
    pub async fn wait_to_open(&self, host: Uuid, rounds: RoundCount) -> Result<()> {
        if let Some(rounds) = NonZeroU32::new(rounds.get()).filter(|_| self.enabled)
            && !matches!(self.opened.check_key_n(&host, rounds), Ok(Ok(_)))
        {
            let _permit = self.waiting_to_open.enter(host).await?;
            let ready = self.opened.until_key_n_ready(&host, rounds).await;
            ready.expect("a game has fewer rounds than a burst");
        }
        Ok(())
    }

    /// For a round that the worker plays because the game awaits nobody.
    pub async fn wait_to_play_round(&self, host: Uuid) {
        if self.enabled {
            self.unattended.until_key_ready(&host).await;
        }
    }

    pub fn forget_idle_users(&self) {
        self.opened.retain_recent();
        self.unattended.retain_recent();
    }
}
