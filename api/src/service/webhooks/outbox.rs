//! Which messages are still worth sending, and when to try again.

use chrono::TimeDelta;
use uuid::Uuid;

use super::{Destinations, PING};
use crate::repo::Sequel;
use crate::service::{Attempt, Message, Result, Service};

/// The pause after each failure, as Standard Webhooks suggests: ten attempts over three days.
const SCHEDULE: [TimeDelta; 9] = [
    TimeDelta::seconds(5),
    TimeDelta::minutes(5),
    TimeDelta::minutes(30),
    TimeDelta::hours(2),
    TimeDelta::hours(5),
    TimeDelta::hours(10),
    TimeDelta::hours(14),
    TimeDelta::hours(20),
    TimeDelta::hours(24),
];

impl Service {
    pub fn destinations(&self) -> &Destinations {
        &self.destinations
    }

    pub async fn due_messages(&self, busy_webhooks: &[Uuid], limit: usize) -> Result<Vec<Message>> {
        Ok(self.repo.lease_messages(busy_webhooks, limit as i64).await?)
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
            return Ok(self.repo.drop_message(message).await?);
        };
        let attempt = send(url, secret).await;
        Ok(self.repo.record_attempt(message, attempt, sequel(attempt, message.attempts)).await?)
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
        let now = self.repo.game(game).await?.and_then(|stored| stored.game.turn_number());
        Ok(now == Some(turn as u32))
    }
}

fn sequel(attempt: Attempt, earlier_failures: i32) -> Sequel {
    match (attempt, SCHEDULE.get(earlier_failures as usize)) {
        (Ok(200..300), _) => Sequel::Done,
        (Ok(410), _) | (_, None) => Sequel::DisableWebhook,
        // Up to a tenth longer, so that what failed together is not retried together.
        (_, Some(&pause)) => Sequel::RetryIn(pause + pause / 1000 * rand::random_range(0..100)),
    }
}
