//! Wakes waiting requests and streams when a game changes, on this instance and on the others.
//!
//! A wake-up means only "read again". A waiter subscribes before it reads, so a lost or repeated wake-up
//! costs time but never data.

mod hub;
mod relay;
mod sweep;

use std::sync::Arc;

use sqlx::PgPool;
use tokio::sync::{mpsc, watch};

use self::hub::Hub;
pub use self::hub::{Change, Subscription, Topic, Wakeup};
use super::GameCache;
use crate::repo::accounts::credentials::CredentialKey;

/// The capacity of the queue of changes to send to other instances. A change that does not fit is dropped,
/// and those instances find it at their next sweep.
const UNSENT_CHANGES: usize = 16_384;

/// Publishes changes to games, and lets requests subscribe to them. Clones share the same
/// subscribers.
#[derive(Clone)]
pub struct ChangeFeed {
    hub: Arc<Hub>,
    cache: Arc<GameCache>,
    unsent: mpsc::Sender<Change>,
    nudges: watch::Receiver<()>,
}

impl ChangeFeed {
    /// Spawns the `NOTIFY` sender and the sweep, which use `pool`, and a listener with its own connection.
    pub fn spawn(pool: &PgPool) -> Self {
        let (hub, instance) = (Arc::new(Hub::default()), rand::random());
        let (unsent, to_send) = mpsc::channel(UNSENT_CHANGES);
        let (nudge, nudges) = watch::channel(());
        tokio::task::spawn_local(relay::send(pool.clone(), instance, to_send));
        let cache = Arc::new(GameCache::default());
        let audience = relay::Recipients { hub: hub.clone(), cache: cache.clone(), nudge };
        tokio::spawn(relay::listen(pool.clone(), instance, audience));
        tokio::spawn(sweep::run(pool.clone(), hub.clone(), nudges.clone()));
        Self { hub, cache, unsent, nudges }
    }

    /// This instance's cache of games. A game is evicted when another instance reports a change to it.
    pub fn cache(&self) -> &GameCache {
        &self.cache
    }

    pub(in crate::repo) fn publish(&self, change: &Change) {
        self.hub.publish(change);
        let _left_to_the_sweep = self.unsent.try_send(change.clone());
    }

    /// Subscribes to these topics. If `credential` is given, the subscriber is also woken when that
    /// credential ends.
    pub fn subscribe(&self, topics: Vec<Topic>, credential: Option<CredentialKey>) -> Subscription {
        self.hub.subscribe(topics, credential)
    }

    pub fn subscribers(&self) -> usize {
        self.hub.subscribers()
    }

    /// Fires on every `NOTIFY sevens_nudge`, which asks all instances to do their periodic work now.
    pub fn nudges(&self) -> watch::Receiver<()> {
        self.nudges.clone()
    }
}
