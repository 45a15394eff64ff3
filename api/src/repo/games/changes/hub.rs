//! This instance's subscriptions, by topic.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use tokio::sync::Notify;
use uuid::Uuid;

use crate::repo::accounts::credentials::CredentialKey;

/// The most changed games that one wake-up lists. If more games change, the wake-up sets
/// `look_everywhere` instead.
const MOST_GAMES_NAMED: usize = 256;

/// A committed write to a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    pub game: Uuid,
    /// Everyone in the game, and anyone who has just dropped out of it.
    pub people: Vec<Uuid>,
    pub awaited: Option<Uuid>,
    pub over: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    /// Wakes its subscribers on any write to this game.
    Game(Uuid),
    /// Wakes its subscribers when this game awaits this user's move, or is over.
    Turn { game: Uuid, user: Uuid },
    /// Wakes its subscribers on any write to any of this user's games.
    GamesOf(Uuid),
    /// Wakes its subscribers when any game awaits this user's move.
    AnyTurn(Uuid),
}

/// Everything that has happened since a subscriber's last wake-up.
#[derive(Debug, Default)]
pub struct Wakeup {
    pub games: Vec<Uuid>,
    /// Changes may have been missed, so `games` may be incomplete.
    pub look_everywhere: bool,
    pub credential_ended: bool,
}

#[derive(Default)]
pub(super) struct Hub(Mutex<HashMap<Topic, TopicState>>);

struct TopicState {
    /// When the topic's subscribers were last woken. If they have never been woken, when the first
    /// of them subscribed.
    changed_at: Instant,
    subscribers: Vec<Arc<Subscriber>>,
    /// A number that changes whenever any of the topic's games does. The periodic sweep stores it
    /// here, and compares it with the database to find changes that no wake-up reported.
    fingerprint: Option<i64>,
}

impl Default for TopicState {
    fn default() -> Self {
        Self { changed_at: Instant::now(), subscribers: vec![], fingerprint: None }
    }
}

impl TopicState {
    fn wake(&mut self, wake: impl Fn(&Subscriber)) {
        self.changed_at = Instant::now();
        self.subscribers.iter().for_each(|subscriber| wake(subscriber));
    }
}

struct Subscriber {
    credential: Option<CredentialKey>,
    pending: Mutex<Option<Wakeup>>,
    notify: Notify,
}

impl Subscriber {
    fn wake(&self, add: impl FnOnce(&mut Wakeup)) {
        add(self.pending.lock().get_or_insert_default());
        self.notify.notify_one();
    }

    fn wake_for(&self, game: Uuid) {
        self.wake(|pending| match pending.games.len() {
            MOST_GAMES_NAMED.. => pending.look_everywhere = true,
            _ if pending.games.contains(&game) => {}
            _ => pending.games.push(game),
        });
    }

    fn wake_for_everything(&self) {
        self.wake(|pending| pending.look_everywhere = true);
    }
}

impl Hub {
    pub fn subscribe(
        self: &Arc<Self>,
        topics: Vec<Topic>,
        credential: Option<CredentialKey>,
    ) -> Subscription {
        let subscriber =
            Arc::new(Subscriber { credential, pending: Mutex::new(None), notify: Notify::new() });
        let mut subscription = Subscription { hub: self.clone(), topics: vec![], subscriber };
        subscription.set_topics(topics);
        subscription
    }

    pub fn publish(&self, &Change { game, ref people, awaited, over }: &Change) {
        let unblocked = people.iter().filter(|&&user| over || awaited == Some(user));
        let topics = [Topic::Game(game)]
            .into_iter()
            .chain(unblocked.map(|&user| Topic::Turn { game, user }))
            .chain(people.iter().map(|&user| Topic::GamesOf(user)))
            .chain(awaited.map(Topic::AnyTurn));
        let mut states = self.0.lock();
        for topic in topics {
            if let Some(state) = states.get_mut(&topic) {
                state.wake(|subscriber| subscriber.wake_for(game));
            }
        }
    }

    pub fn wake_everyone(&self) {
        self.0.lock().values_mut().for_each(|state| state.wake(Subscriber::wake_for_everything));
    }

    pub fn subscribers(&self) -> usize {
        self.0.lock().values().map(|state| state.subscribers.len()).sum()
    }

    pub fn topics(&self) -> Vec<Topic> {
        self.0.lock().keys().copied().collect()
    }

    /// Wakes a topic's subscribers unless its fingerprint is the same as at the last sweep.
    pub fn compare(&self, topic: Topic, fingerprint: i64) {
        if let Some(state) = self.0.lock().get_mut(&topic)
            && state.fingerprint.replace(fingerprint) != Some(fingerprint)
        {
            state.wake(Subscriber::wake_for_everything);
        }
    }

    pub fn credentials(&self) -> Vec<CredentialKey> {
        let mut credentials = HashSet::new();
        self.each(|subscriber| credentials.extend(subscriber.credential));
        credentials.into_iter().collect()
    }

    pub fn end_credentials(&self, ended: &HashSet<CredentialKey>) {
        self.each(|subscriber| {
            if subscriber.credential.is_some_and(|credential| ended.contains(&credential)) {
                subscriber.wake(|pending| pending.credential_ended = true);
            }
        });
    }

    fn each(&self, mut visit: impl FnMut(&Subscriber)) {
        self.0.lock().values().flat_map(|state| &state.subscribers).for_each(|s| visit(s));
    }
}

/// A subscription holds no database connection, and unsubscribes when it is dropped.
pub struct Subscription {
    hub: Arc<Hub>,
    topics: Vec<Topic>,
    subscriber: Arc<Subscriber>,
}

impl Subscription {
    /// Replaces the topics. No change is missed for a topic that is in both the old and new lists.
    pub fn set_topics(&mut self, topics: Vec<Topic>) {
        let mut states = self.hub.0.lock();
        for &topic in &topics {
            states.entry(topic).or_default().subscribers.push(self.subscriber.clone());
        }
        for topic in std::mem::replace(&mut self.topics, topics) {
            let Some(TopicState { subscribers, .. }) = states.get_mut(&topic) else { continue };
            let place = subscribers.iter().position(|other| Arc::ptr_eq(other, &self.subscriber));
            place.map(|place| subscribers.swap_remove(place));
            if subscribers.is_empty() {
                states.remove(&topic);
            }
        }
    }

    /// When this subscription's topics last changed. A database read that began after this moment
    /// includes every change that the subscription has been woken for.
    pub fn changed_at(&self) -> Instant {
        let states = self.hub.0.lock();
        let times = self.topics.iter().filter_map(|topic| Some(states.get(topic)?.changed_at));
        times.max().unwrap_or_else(Instant::now)
    }

    pub fn has_credential_ended(&self) -> bool {
        self.subscriber.pending.lock().as_ref().is_some_and(|pending| pending.credential_ended)
    }

    /// Waits for a wake-up. This is cancel-safe.
    pub async fn next(&self) -> Wakeup {
        loop {
            if let Some(pending) = self.subscriber.pending.lock().take() {
                return pending;
            }
            self.subscriber.notify.notified().await;
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.set_topics(vec![]);
    }
}
