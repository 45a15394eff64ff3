//! Subscriptions to changes, for waits and streams. They end at shutdown or when a credential is revoked.

use tokio_util::sync::CancellationToken;

use crate::repo::games::changes::{ChangeFeed, Subscription, Topic, Wakeup};
use crate::service::accounts::credentials::Caller;
use crate::service::{Error, Result};

#[derive(Clone)]
pub struct Subscriptions {
    changes: ChangeFeed,
    stopping: CancellationToken,
}

impl Subscriptions {
    pub fn new(changes: &ChangeFeed, stopping: CancellationToken) -> Self {
        Self { changes: changes.clone(), stopping }
    }

    /// Subscribes to a topic. Call this before the first read of the database, so that no change is
    /// missed between reading and subscribing.
    pub fn subscribe(&self, viewer: Option<Caller>, topic: Topic) -> Subscription {
        self.changes.subscribe(vec![topic], viewer.as_ref().map(Caller::credential))
    }

    /// A subscription whose topics are set later.
    pub fn subscribe_to_nothing(&self) -> Subscription {
        self.changes.subscribe(vec![], None)
    }

    /// Waits for the subscription's next wake-up. Returns `None` once the server is stopping, and
    /// an error once the viewer's credential has ended.
    pub async fn next(&self, subscription: &Subscription) -> Result<Option<Wakeup>> {
        match self.stopping.run_until_cancelled(subscription.next()).await {
            Some(Wakeup { credential_ended: true, .. }) => Err(Error::Unauthenticated),
            wakeup => Ok(wakeup),
        }
    }
}
