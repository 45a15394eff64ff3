//! Telling those who wait that something has changed, on this instance and on the others.
//!
//! A wake-up means only "look again". A waiter subscribes and then reads, so one that is lost or
//! repeated costs time and never data.

mod hub;
mod relay;
mod sweep;

use std::sync::Arc;

use sqlx::PgPool;
use tokio::sync::mpsc;
use uuid::Uuid;

use self::hub::Hub;
pub use self::hub::{News, Subscription, Topic};
use super::{CredentialKey, Repo};

/// Past this the database is not taking notifications, and the other instances' sweeps take over.
const UNSENT_CHANGES: usize = 16_384;

/// A committed write to a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Change {
    pub game: Uuid,
    /// Everyone in the game, and anyone who has just dropped out of it.
    pub people: Vec<Uuid>,
    pub awaited: Option<Uuid>,
    pub over: bool,
}

#[derive(Clone)]
pub(super) struct Changes {
    hub: Arc<Hub>,
    unsent: mpsc::Sender<Change>,
}

impl Changes {
    /// Listens on a connection of its own, beside the pool.
    pub fn spawn(pool: &PgPool) -> Self {
        let (hub, instance) = (Arc::new(Hub::default()), rand::random());
        let (unsent, to_send) = mpsc::channel(UNSENT_CHANGES);
        tokio::spawn(relay::send(pool.clone(), instance, to_send));
        tokio::spawn(relay::listen(pool.clone(), instance, hub.clone()));
        tokio::spawn(sweep::run(pool.clone(), hub.clone()));
        Self { hub, unsent }
    }

    pub fn publish(&self, change: &Change) {
        self.hub.publish(change);
        let _left_to_the_sweep = self.unsent.try_send(change.clone());
    }
}

impl Repo {
    /// With a credential, the subscription also learns when that has ended.
    pub fn subscribe(&self, topic: Topic, credential: Option<CredentialKey>) -> Subscription {
        self.changes.hub.subscribe(topic, credential)
    }

    pub fn subscribers(&self) -> usize {
        self.changes.hub.subscribers()
    }
}
