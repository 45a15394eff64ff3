//! How fast one user may make the database grow. Past a quota they wait.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use sevens_domain::game::{Autoplay, NewGame};
use uuid::Uuid;

/// A round is nearly all that a game stores. At 100 requests a second, nobody can play this many,
/// and the burst is a user's 100 games at their longest.
const ROUNDS_OPENED: Quota = per_second(16, 2400);
/// A table that the server plays by itself is stored at once, so these have a smaller burst.
const ROUNDS_OPENED_ON_AUTOPLAY: Quota = per_second(16, 100);
/// This is faster, so that the worker keeps up with the tables that a user opens.
const ROUNDS_UNATTENDED: Quota = per_second(20, 48);
/// Each change has the worker write up to 100 games.
const TIME_OFF_CHANGES: Quota = per_second(1, 10);
/// For opening a tournament, and for seating a stage. Its rounds are paid for one at a time: by the
/// requests of those who play them, or by the organiser if nobody does.
const TOURNAMENT_STEPS: Quota = per_second(1, 20);

const fn per_second(rate: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(rate).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}

/// They are kept in memory, so each instance has its own.
pub struct Quotas {
    enabled: bool,
    opened: DefaultKeyedRateLimiter<Uuid>,
    opened_on_autoplay: DefaultKeyedRateLimiter<Uuid>,
    unattended: DefaultKeyedRateLimiter<Uuid>,
    time_off_changes: DefaultKeyedRateLimiter<Uuid>,
    tournament_steps: DefaultKeyedRateLimiter<Uuid>,
}

impl Quotas {
    pub fn new(enabled: bool) -> Self {
        Self {
            enabled,
            opened: DefaultKeyedRateLimiter::keyed(ROUNDS_OPENED),
            opened_on_autoplay: DefaultKeyedRateLimiter::keyed(ROUNDS_OPENED_ON_AUTOPLAY),
            unattended: DefaultKeyedRateLimiter::keyed(ROUNDS_UNATTENDED),
            time_off_changes: DefaultKeyedRateLimiter::keyed(TIME_OFF_CHANGES),
            tournament_steps: DefaultKeyedRateLimiter::keyed(TOURNAMENT_STEPS),
        }
    }

    /// A table is paid for in full as it opens, so that no move at it is ever slowed.
    pub async fn wait_to_open(&self, payer: Uuid, table: &NewGame) {
        let rounds = NonZeroU32::new(table.settings.rounds.get()).expect("a game has a round");
        self.wait_to_add_rounds(payer, rounds, table.sitting.autoplay == Autoplay::All).await;
    }

    pub async fn wait_to_add_rounds(&self, payer: Uuid, rounds: NonZeroU32, on_autoplay: bool) {
        if !self.enabled {
            return;
        }
        for quota in
            [&self.opened].into_iter().chain(on_autoplay.then_some(&self.opened_on_autoplay))
        {
            let ready = quota.until_key_n_ready(&payer, rounds).await;
            ready.expect("a game has fewer rounds than a burst");
        }
    }

    /// For a round that the worker plays because the game awaits nobody.
    pub async fn wait_to_play_round(&self, payer: Uuid) {
        if self.enabled {
            self.unattended.until_key_ready(&payer).await;
        }
    }

    pub async fn wait_to_change_time_off(&self, user: Uuid) {
        if self.enabled {
            self.time_off_changes.until_key_ready(&user).await;
        }
    }

    pub async fn wait_to_organise(&self, organiser: Uuid) {
        if self.enabled {
            self.tournament_steps.until_key_ready(&organiser).await;
        }
    }

    /// The same without waiting. If it is too soon, this says by how much.
    pub fn try_to_organise(&self, organiser: Uuid) -> Option<Duration> {
        let too_soon = self.enabled.then(|| self.tournament_steps.check_key(&organiser))?.err()?;
        Some(too_soon.wait_time_from(self.tournament_steps.clock().now()))
    }

    pub fn forget_idle_users(&self) {
        self.tournament_steps.retain_recent();
        self.time_off_changes.retain_recent();
        self.opened.retain_recent();
        self.opened_on_autoplay.retain_recent();
        self.unattended.retain_recent();
    }
}
