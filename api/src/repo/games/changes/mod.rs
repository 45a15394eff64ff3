//! Telling those who wait that something has changed, on this instance and on the others.
//!
//! A wake-up means only "look again". A waiter subscribes and then reads, so one that is lost or
//! repeated costs time and never data.

mod hub;
mod relay;
mod sweep;

use std::sync::Arc;

use sqlx::PgPool;
use tokio::sync::{mpsc, watch};

use self::hub::Hub;
pub use self::hub::{Change, Subscription, Topic, Wakeup};
use crate::repo::accounts::credentials::CredentialKey;

/// How many changes may wait to be sent to other instances. Any more are left to their sweeps.
const UNSENT_CHANGES: usize = 16_384;

/// Clones share the same subscribers.
#[derive(Clone)]
pub struct ChangeFeed {
    hub: Arc<Hub>,
    unsent: mpsc::Sender<Change>,
    nudges: watch::Receiver<()>,
}

impl ChangeFeed {
    /// Sends and sweeps on the pool, and listens on one more connection of its own.
    pub fn spawn(pool: &PgPool) -> Self {
        let (hub, instance) = (Arc::new(Hub::default()), rand::random());
        let (unsent, to_send) = mpsc::channel(UNSENT_CHANGES);
        let (nudge, nudges) = watch::channel(());
        tokio::task::spawn_local(relay::send(pool.clone(), instance, to_send));
        tokio::spawn(relay::listen(pool.clone(), instance, hub.clone(), nudge));
        tokio::spawn(sweep::run(pool.clone(), hub.clone(), nudges.clone()));
        Self { hub, unsent, nudges }
    }

    pub(in crate::repo) fn publish(&self, change: &Change) {
        self.hub.publish(change);
        let _left_to_the_sweep = self.unsent.try_send(change.clone());
    }

    /// With a credential, the subscription also learns when that credential has ended.
    pub fn subscribe(&self, topics: Vec<Topic>, credential: Option<CredentialKey>) -> Subscription {
        self.hub.subscribe(topics, credential)
    }

    pub fn subscribers(&self) -> usize {
        self.hub.subscribers()
    }

    /// Changes at every `NOTIFY sevens_nudge`, which asks all instances to do their periodic work now.
    pub fn nudges(&self) -> watch::Receiver<()> {
        self.nudges.clone()
    }
}
