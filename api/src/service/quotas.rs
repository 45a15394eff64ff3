//! Per-user limits on how fast the database grows. A user over a quota is delayed, not refused.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use sevens_domain::game::{Autoplay, NewGame};
use uuid::Uuid;

/// The quota on the rounds in the tables that a user opens. Rounds are counted because they are nearly all
/// that a game stores. The rate is more than a user can play within a limit of 100 requests a second, and the
/// burst allows for 100 games of 24 rounds.
/// At this rate a user stores under 200 KB a second. Their stored responses, of about 2 KB each, are
/// bounded by the limit on requests.
const ROUNDS_OPENED: Quota = per_second(16, 2400);
/// The quota on rounds in the tables that a user opens on full autoplay. Such a table stores its
/// rounds immediately, so this quota has a smaller burst.
const ROUNDS_OPENED_ON_AUTOPLAY: Quota = per_second(16, 100);
/// The quota on rounds that the worker plays for one user. The rate is higher than `ROUNDS_OPENED`,
/// so that the worker keeps up with the tables that the user opens.
const ROUNDS_UNATTENDED: Quota = per_second(20, 48);
/// The quota on changes to a user's time off. They are limited because each change makes the worker
/// write up to 100 games.
const TIME_OFF_CHANGES: Quota = per_second(1, 10);
/// The quota on opening tournaments and seating their stages. A tournament's rounds are charged
/// separately: to the players' request limits, or to the organiser's quota if the worker plays the
/// rounds.
const TOURNAMENT_STEPS: Quota = per_second(1, 20);

const fn per_second(rate: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(rate).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}

/// Quotas are kept in memory, so each instance counts separately.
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

    /// Waits until the payer's quotas allow all of a new table's rounds. The rounds are charged in advance,
    /// so that these quotas never delay a move.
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

    /// Waits until the payer's quota allows the worker to play one round of a game that awaits no
    /// person.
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

    /// A non-blocking `wait_to_organise`. Returns the time left to wait, or `None` if the quota was charged.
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
