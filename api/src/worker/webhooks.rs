//! Sends the outbox. Each webhook's messages go out on their own, so a slow receiver delays only
//! itself.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use tokio::time::{Instant, sleep_until};
use uuid::Uuid;

use super::courier::Courier;
use super::patiently;
use crate::service::{Message, Service};

const INTERVAL: Duration = Duration::from_millis(500);

/// How many webhooks can be slow at once before others have to wait.
const WEBHOOKS_AT_ONCE: usize = 1000;
const MESSAGES_AT_ONCE: usize = 256;

pub async fn run(service: &Service) {
    let courier = Courier::new(service.destinations().clone());
    let mut busy = HashSet::<Uuid>::new();
    let mut sending = FuturesUnordered::new();
    loop {
        let (skip, room): (Vec<_>, _) =
            (busy.iter().copied().collect(), WEBHOOKS_AT_ONCE - busy.len());
        let mut leasing =
            std::pin::pin!(patiently(service.due_messages(&skip, room.min(MESSAGES_AT_ONCE))));
        // Attempts under way go on meanwhile. Another job reports it if the database is down.
        let due = loop {
            tokio::select! {
                due = &mut leasing => break due.unwrap_or_default(),
                Some(webhook) = sending.next() => { busy.remove(&webhook); }
            }
        };
        let next_look = Instant::now() + if due.is_empty() { INTERVAL } else { Duration::ZERO };

        let mut by_webhook = HashMap::<_, Vec<_>>::new();
        due.into_iter()
            .for_each(|message| by_webhook.entry(message.webhook_id).or_default().push(message));
        for (webhook, messages) in by_webhook {
            busy.insert(webhook);
            sending.push(send_all(service, &courier, webhook, messages));
        }
        // A webhook that has finished may have more waiting, so that too is a reason to look.
        tokio::select! {
            () = sleep_until(next_look) => {}
            Some(webhook) = sending.next() => { busy.remove(&webhook); }
        }
    }
}

async fn send_all(
    service: &Service,
    courier: &Courier,
    webhook: Uuid,
    messages: Vec<Message>,
) -> Uuid {
    join_all(messages.iter().map(async |message| {
        let sent = service.deliver(message, async |url, secret| courier.send(message, url, secret).await);
        if let Err(error) = patiently(sent).await {
            tracing::warn!(%webhook, %error, "a delivery could not be recorded, and will be repeated");
        }
    }))
    .await;
    webhook
}
