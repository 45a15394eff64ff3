use std::collections::HashMap;
use std::time::Duration;

use futures_util::future::join_all;
use uuid::Uuid;

use super::job::Job;
use super::sender::Sender;
use crate::service::Result;
use crate::service::notices::Notice;
use crate::service::notices::outbox::{Message, Outbox, Receiver};
use crate::service::notices::vapid::Vapid;

const MESSAGES_AT_ONCE: usize = 256;

/// The job that sends the outbox's messages to webhooks. One task handles one webhook's messages,
/// so a slow receiver delays only its own messages.
pub struct Deliveries<'a> {
    outbox: &'a Outbox,
    sender: Sender<'a>,
}

impl<'a> Deliveries<'a> {
    pub fn new(outbox: &'a Outbox, vapid: &'a Vapid) -> Self {
        Self { outbox, sender: Sender::new(outbox.destinations().clone(), vapid) }
    }
}

impl Job for Deliveries<'_> {
    const NAME: &'static str = "webhooks";
    const INTERVAL: Duration = Duration::from_millis(500);
    /// How many webhooks are sent to at once. Slow receivers delay other webhooks only when this many are
    /// slow.
    const CONCURRENCY: usize = 1000;

    type Task = Vec<Message>;

    async fn lease(&self, running: &[Uuid], limit: usize) -> Result<Vec<(Uuid, Vec<Message>)>> {
        let mut by_webhook = HashMap::<_, Vec<_>>::new();
        for message in self.outbox.lease(running, limit.min(MESSAGES_AT_ONCE)).await? {
            by_webhook.entry(message.webhook_id).or_default().push(message);
        }
        Ok(by_webhook.into_iter().collect())
    }

    async fn run(&self, messages: Vec<Message>) -> Result<()> {
        let deliver = async |message: &Message| {
            let send = async |notice: &Notice, to: &Receiver| {
                self.sender.send(message.id, notice, to).await
            };
            self.outbox.deliver(message, send).await
        };
        join_all(messages.iter().map(deliver)).await.into_iter().collect()
    }
}
