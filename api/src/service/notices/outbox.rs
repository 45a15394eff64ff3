//! Delivers webhook messages: drops stale ones, and schedules retries.

use std::sync::Arc;

use chrono::TimeDelta;

use sha2::{Digest, Sha256};
use sqlx::PgPool;
use uuid::Uuid;

use super::destinations::Destinations;
use super::{Notice, Subject, is_unwelcome};
use crate::repo::accounts::users;
use crate::repo::games::GameStore;
use crate::repo::notices::format::WebhookFormat;
use crate::repo::notices::outbox::{self, Facts, NextStep};
pub use crate::repo::notices::outbox::{Message, Receiver};
use crate::repo::notices::webhooks;
use crate::repo::tournaments;
use crate::service::Result;
use crate::service::operations::server::Server;

/// The type of a test message, which every webhook gets whatever its `types`.
pub(in crate::service) const PING: &str = "ping";

/// The delay before each retry of a webhook message, which gives fifteen attempts over three days. The first
/// retries come quickly, while the player is still likely to have time to move.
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

#[derive(Clone, Copy)]
pub struct Answer {
    pub status: u16,
    pub retry_after: Option<TimeDelta>,
}

/// The receiver's response, or the reason why there was none.
pub type Attempt = std::result::Result<Answer, &'static str>;

pub struct Outbox {
    pool: PgPool,
    store: GameStore,
    server: Arc<Server>,
    destinations: Destinations,
}

impl Outbox {
    pub(in crate::service) fn new(
        pool: &PgPool,
        store: &GameStore,
        server: &Arc<Server>,
        destinations: &Destinations,
    ) -> Self {
        let (store, server, destinations) = (store.clone(), server.clone(), destinations.clone());
        Self { pool: pool.clone(), store, server, destinations }
    }

    pub fn destinations(&self) -> &Destinations {
        &self.destinations
    }

    /// Leases messages that are due, skipping those for `busy_webhooks`.
    pub async fn lease(&self, busy_webhooks: &[Uuid], limit: usize) -> Result<Vec<Message>> {
        Ok(outbox::lease(&self.pool, busy_webhooks, limit as i64).await?)
    }

    /// Tries once to deliver a message through `send`. A stale or unwanted message is deleted instead.
    pub async fn deliver(
        &self,
        message: &Message,
        send: impl AsyncFnOnce(&Notice, &Receiver) -> Attempt,
    ) -> Result<()> {
        let (mut game, mut tournament, mut recipient) = (None, None, None);
        if let Some(id) = message.facts.game_id {
            game = self.store.get(id).await?;
        } else if let Some(id) = message.facts.tournament_id {
            tournament = tournaments::get(&self.pool, id, Some(message.user_id)).await?;
        }
        if game.as_ref().is_none_or(|it| it.people.iter().all(|user| user.id != message.user_id)) {
            recipient = users::with_ids(&self.pool, &[message.user_id]).await?.pop();
        }
        let subject =
            game.as_ref().map(Subject::Game).or(tournament.as_ref().map(Subject::Tournament));
        let mut notice = Notice::new(&message.facts, subject, &self.server.public_url);
        if let Some(recipient) = &recipient {
            notice = notice.read_by(recipient);
        }
        let is_unwelcome = match notice.game() {
            Some(game) => is_unwelcome(&self.pool, &message.facts, game).await?,
            None => false,
        };
        let Some(receiver) =
            message.receiver.as_ref().filter(|it| !is_unwelcome && is_wanted(message, it, &notice))
        else {
            return Ok(outbox::delete(&self.pool, message).await?);
        };

        if let Some(key) = post_key(&message.facts, receiver)
            && !outbox::claim_post(&self.pool, &key, message.id).await?
        {
            return Ok(outbox::delete(&self.pool, message).await?);
        }

        let notice = notice.naming(receiver.is_channel().then_some(&receiver.display_name));
        let attempt = send(&notice, receiver).await;
        let status = attempt.map(|answer| answer.status);
        // An expired push subscription never works again, so its webhook is deleted rather than disabled.
        if receiver.format == WebhookFormat::WebPush && is_gone(receiver.format, attempt) {
            webhooks::delete(&self.pool, message.user_id, message.webhook_id).await?;
        }
        let next_step = next_step(receiver.format, attempt, message.failures);
        Ok(outbox::record_attempt(&self.pool, message, status, next_step).await?)
    }
}

/// A deduplication key, which is equal for messages that would post the same text to the same URL. The key
/// can include the message's time, because duplicates come from one commit and so have the same timestamp.
fn post_key(facts: &Facts, receiver: &Receiver) -> Option<[u8; 32]> {
    let kind = facts.kind().filter(|_| receiver.format.is_for_people())?;
    let person = (kind.is_personal() || !receiver.is_channel()).then_some(facts.user_id);
    let (subject, at) = (facts.game_id.or(facts.tournament_id), facts.at.timestamp_millis());
    let post = (&receiver.url, receiver.format, kind, person, subject, facts.version, at);
    Some(Sha256::digest(serde_json::to_vec(&post).expect("it is plain data")).into())
}

fn is_wanted(message: &Message, receiver: &Receiver, notice: &Notice) -> bool {
    let (facts, is_retry) = (&message.facts, message.failures > 0);
    // A disabled webhook still gets one attempt at each ping, so that its user can test the webhook
    // before enabling it again.
    if !receiver.enabled {
        return facts.notice_type == PING && !is_retry;
    }
    let is_for_person = receiver.format.is_for_people();
    // Stale notices are dropped, with one exception: a webhook that a program reads and that has no
    // delay gets one attempt at every notice, even a notice about a turn that is over.
    let may_drop = is_retry || is_for_person || receiver.delay_seconds > 0;
    !(may_drop && notice.is_stale()) && (!is_for_person || notice.is_worth_telling())
}

fn is_gone(format: WebhookFormat, attempt: Attempt) -> bool {
    attempt.is_ok_and(|answer| format.habits().gone.contains(&answer.status))
}

fn next_step(format: WebhookFormat, attempt: Attempt, earlier_failures: i32) -> NextStep {
    let status = attempt.map(|answer| answer.status);
    let asked = attempt.ok().and_then(|answer| answer.retry_after).unwrap_or_default();
    let shortest_pause = format.habits().shortest_pause.unwrap_or(SCHEDULE[0]);
    match SCHEDULE.get(earlier_failures as usize) {
        _ if matches!(status, Ok(200..300)) => NextStep::Done,
        // The receiver rejected the message's content, so a retry would fail too.
        _ if matches!(status, Ok(400 | 413)) && format.is_for_people() => NextStep::Done,
        Some(&usual) if !is_gone(format, attempt) => {
            let after = asked.clamp(usual, LONGEST_PAUSE);
            NextStep::Retry {
                // Up to 10% of jitter, so that messages that failed together do not retry together.
                after: after + after / 1000 * rand::random_range(0..100),
                pause: (status == Ok(429)).then(|| asked.clamp(shortest_pause, LONGEST_PAUSE)),
            }
        }
        _ => NextStep::DisableWebhook,
    }
}
