//! Which messages are still worth sending, and when to try again.

use chrono::TimeDelta;
use sqlx::PgPool;
use uuid::Uuid;

use super::Result;
use super::destinations::Destinations;
use crate::repo::games::GameStore;
pub use crate::repo::outbox::Message;
use crate::repo::outbox::{self, NextStep};

/// The type of a test message, which every webhook gets whatever its `types`.
pub(super) const PING: &str = "ping";

/// The pause after each failure: fifteen attempts over three days. They are dense at first, while a
/// turn is still fresh.
const SCHEDULE: [TimeDelta; 14] = [
    TimeDelta::seconds(5),
    TimeDelta::seconds(15),
    TimeDelta::minutes(1),
    TimeDelta::minutes(2),
    TimeDelta::minutes(5),
    TimeDelta::minutes(15),
    TimeDelta::minutes(30),
    TimeDelta::hours(1),
    TimeDelta::hours(2),
    TimeDelta::hours(5),
    TimeDelta::hours(10),
    TimeDelta::hours(14),
    TimeDelta::hours(20),
    TimeDelta::hours(24),
];
const LONGEST_PAUSE: TimeDelta = TimeDelta::hours(24);

/// What a receiver answered.
#[derive(Clone, Copy)]
pub struct Answer {
    pub status: u16,
    pub retry_after: Option<TimeDelta>,
}

/// What came of sending a message: the answer, or why there was none.
pub type Attempt = std::result::Result<Answer, &'static str>;

pub struct Outbox {
    pool: PgPool,
    store: GameStore,
    destinations: Destinations,
}

impl Outbox {
    pub(super) fn new(pool: &PgPool, store: &GameStore, destinations: &Destinations) -> Self {
        Self { pool: pool.clone(), store: store.clone(), destinations: destinations.clone() }
    }

    pub fn destinations(&self) -> &Destinations {
        &self.destinations
    }

    /// Takes some of the messages that are due, apart from those for the busy webhooks.
    pub async fn lease(&self, busy_webhooks: &[Uuid], limit: usize) -> Result<Vec<Message>> {
        Ok(outbox::lease(&self.pool, busy_webhooks, limit as i64).await?)
    }

    /// Makes one attempt at a message through `send`, unless it is no longer wanted.
    pub async fn deliver(
        &self,
        message: &Message,
        send: impl AsyncFnOnce(&str, &str) -> Attempt,
    ) -> Result<()> {
        let (Some(url), Some(secret), true) =
            (&message.url, &message.secret, self.is_wanted(message).await?)
        else {
            return Ok(outbox::delete(&self.pool, message).await?);
        };
        let attempt = send(url, secret).await;
        Ok(outbox::record_attempt(
            &self.pool,
            message,
            attempt.map(|answer| answer.status),
            next_step(attempt, message.attempts),
        )
        .await?)
    }

    async fn is_wanted(&self, message: &Message) -> Result<bool> {
        let is_retry = message.attempts > 0;
        // A disabled webhook can still be tested, to see whether it is worth enabling.
        if message.enabled != Some(true) {
            return Ok(message.notice_type == PING && !is_retry);
        }
        let (true, Some(game), Some(turn)) = (is_retry, message.game_id, message.turn) else {
            return Ok(true);
        };
        let now = self.store.get(game).await?.and_then(|stored| stored.game.turn_number());
        Ok(now == Some(turn as u32))
    }
}

fn next_step(attempt: Attempt, earlier_failures: i32) -> NextStep {
    let asked = attempt.ok().and_then(|answer| answer.retry_after).unwrap_or_default();
    match (attempt.map(|answer| answer.status), SCHEDULE.get(earlier_failures as usize)) {
        (Ok(200..300), _) => NextStep::Done,
        (Ok(410), _) | (_, None) => NextStep::DisableWebhook,
        // The pause is up to a tenth longer, so that messages that failed together are spread out.
        (_, Some(&pause)) => {
            let pause = asked.clamp(pause, LONGEST_PAUSE);
            NextStep::RetryIn(pause + pause / 1000 * rand::random_range(0..100))
        }
    }
}
