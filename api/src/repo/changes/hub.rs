//! Who on this instance is waiting for what.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;
use uuid::Uuid;

use super::Change;
use crate::repo::CredentialKey;

/// A subscriber that has fallen further behind than this is told to look at everything.
const MOST_GAMES_NAMED: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    /// Any write to this game.
    Game(Uuid),
    /// This game awaits this user, or is over.
    Turn { game: Uuid, user: Uuid },
    /// Any write to any of this user's games.
    GamesOf(Uuid),
    /// Some game awaits this user.
    AnyTurn(Uuid),
}

/// What has piled up since a subscriber last looked.
#[derive(Debug, Default)]
pub struct News {
    pub games: Vec<Uuid>,
    /// Changes may have been missed, so `games` is not the whole of it.
    pub look_everywhere: bool,
    pub credential_ended: bool,
}

#[derive(Default)]
pub(super) struct Hub(Mutex<HashMap<Topic, Audience>>);

#[derive(Default)]
struct Audience {
    subscribers: Vec<Arc<Subscriber>>,
    /// What the last sweep saw of the topic.
    fingerprint: Option<i64>,
}

struct Subscriber {
    credential: Option<CredentialKey>,
    news: Mutex<Option<News>>,
    bell: Notify,
}

impl Subscriber {
    fn tell(&self, add: impl FnOnce(&mut News)) {
        add(lock(&self.news).get_or_insert_default());
        self.bell.notify_one();
    }

    fn tell_of(&self, game: Uuid) {
        self.tell(|news| match news.games.len() {
            MOST_GAMES_NAMED.. => news.look_everywhere = true,
            _ if news.games.contains(&game) => {}
            _ => news.games.push(game),
        });
    }

    fn tell_to_look_everywhere(&self) {
        self.tell(|news| news.look_everywhere = true);
    }
}

impl Hub {
    pub fn subscribe(
        self: &Arc<Self>,
        topic: Topic,
        credential: Option<CredentialKey>,
    ) -> Subscription {
        let subscriber =
            Arc::new(Subscriber { credential, news: Mutex::new(None), bell: Notify::new() });
        lock(&self.0).entry(topic).or_default().subscribers.push(subscriber.clone());
        Subscription { hub: self.clone(), topic, subscriber }
    }

    pub fn publish(&self, &Change { game, ref people, awaited, over }: &Change) {
        let released = people.iter().filter(|&&user| over || awaited == Some(user));
        let topics = [Topic::Game(game)]
            .into_iter()
            .chain(released.map(|&user| Topic::Turn { game, user }))
            .chain(people.iter().map(|&user| Topic::GamesOf(user)))
            .chain(awaited.map(Topic::AnyTurn));
        let audiences = lock(&self.0);
        let subscribers =
            topics.filter_map(|topic| audiences.get(&topic)).flat_map(|a| &a.subscribers);
        subscribers.for_each(|subscriber| subscriber.tell_of(game));
    }

    pub fn wake_everyone(&self) {
        self.each(Subscriber::tell_to_look_everywhere);
    }

    pub fn subscribers(&self) -> usize {
        lock(&self.0).values().map(|audience| audience.subscribers.len()).sum()
    }

    pub fn topics(&self) -> Vec<Topic> {
        lock(&self.0).keys().copied().collect()
    }

    /// Wakes a topic's subscribers unless it looks just as it did at the last sweep.
    pub fn compare(&self, topic: Topic, fingerprint: i64) {
        if let Some(audience) = lock(&self.0).get_mut(&topic)
            && audience.fingerprint.replace(fingerprint) != Some(fingerprint)
        {
            audience.subscribers.iter().for_each(|subscriber| subscriber.tell_to_look_everywhere());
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
                subscriber.tell(|news| news.credential_ended = true);
            }
        });
    }

    fn each(&self, mut visit: impl FnMut(&Subscriber)) {
        lock(&self.0).values().flat_map(|audience| &audience.subscribers).for_each(|s| visit(s));
    }
}

/// It holds no database connection, and unsubscribes when it is dropped.
pub struct Subscription {
    hub: Arc<Hub>,
    topic: Topic,
    subscriber: Arc<Subscriber>,
}

impl Subscription {
    pub fn has_credential_ended(&self) -> bool {
        lock(&self.subscriber.news).as_ref().is_some_and(|news| news.credential_ended)
    }

    /// Waits until there is news. Dropping the future loses none.
    pub async fn news(&self) -> News {
        loop {
            if let Some(news) = lock(&self.subscriber.news).take() {
                return news;
            }
            self.subscriber.bell.notified().await;
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut audiences = lock(&self.hub.0);
        let Some(audience) = audiences.get_mut(&self.topic) else { return };
        audience.subscribers.retain(|other| !Arc::ptr_eq(other, &self.subscriber));
        if audience.subscribers.is_empty() {
            audiences.remove(&self.topic);
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
