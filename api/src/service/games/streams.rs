//! Streams of one game's events, and of one user's games. A stream reads only when it is polled, so nothing
//! is buffered for a slow client.

use std::collections::HashMap;
use std::sync::Arc;

use bytes::Bytes;
use sevens_domain::game::{Autoplay, AutoplayReason, Status};
use sevens_domain::{Card, Time};
use uuid::Uuid;

use super::SeenGame;
use super::audiences::{Audiences, Form, Spectator};
use super::subscriptions::Subscriptions;
use crate::repo::games::changes::{Subscription, Topic, Wakeup};
use crate::repo::games::{GameStore, StoredGame};
use crate::service::accounts::credentials::Caller;

use crate::service::{Error, PageRequest, Result};

const EVENTS_AT_ONCE: usize = 200;

/// When a stream's `sent` map reaches this size, ended games are dropped from it. Ended games are
/// kept in the map only to avoid sending them twice.
const MOST_GAMES_REMEMBERED: usize = 512;

pub struct Streams {
    store: GameStore,
    audiences: Arc<Audiences>,
    subscriptions: Subscriptions,
}

impl Streams {
    pub(in crate::service) fn new(
        store: &GameStore,
        audiences: &Arc<Audiences>,
        subscriptions: &Subscriptions,
    ) -> Self {
        Self {
            store: store.clone(),
            audiences: audiences.clone(),
            subscriptions: subscriptions.clone(),
        }
    }
}

/// A stream that sends each of one game's events exactly once, in order.
pub struct EventStream {
    streams: Arc<Streams>,
    spectator: Spectator,
    /// The `seq` of the last event that the client has.
    after: u32,
}

impl EventStream {
    /// Opens a stream of the events after the one numbered `after`. Returns `None` if the game is
    /// over and the client already has every event.
    pub async fn open(
        streams: Arc<Streams>,
        viewer: Option<Caller>,
        game: Uuid,
        after: u32,
    ) -> Result<Option<Self>> {
        let spectator = streams.audiences.join(viewer, game);
        let now = spectator.look_afresh().await?;
        let caught_up = now.game().status().is_over() && after >= now.game().version();
        Ok((!caught_up).then_some(Self { streams, spectator, after }))
    }

    /// Waits for the next events, and renders them. Returns `None` after the game's last event, or
    /// once the server is stopping.
    pub async fn next(&mut self, form: Form) -> Result<Option<Bytes>> {
        let Self { streams, spectator, after } = self;
        // Check for a revoked credential on every call. `Subscriptions::next` also checks, but it
        // runs only once the client has caught up, which a slow client may never do.
        if spectator.subscription.has_credential_ended() {
            return Err(Error::Unauthenticated);
        }
        loop {
            let snapshot = spectator.look().await?;
            if *after < snapshot.game().version() {
                let request = PageRequest { limit: EVENTS_AT_ONCE, after: Some(*after) };
                let events = spectator.events(&snapshot, request, form).await?;
                *after = events
                    .last_seq
                    .ok_or_else(|| Error::internal("a game's events are missing"))?;
                return Ok(Some(events.bytes));
            }
            let over = snapshot.game().status().is_over();
            drop(snapshot);
            if over || streams.subscriptions.next(&spectator.subscription).await?.is_none() {
                return Ok(None);
            }
        }
    }
}

/// A stream of a user's games. It sends a game's latest state whenever the user's view of the game changes.
pub struct GameStream {
    streams: Arc<Streams>,
    subscription: Subscription,
    caller: Caller,
    pending: Vec<Uuid>,
    sent: HashMap<Uuid, Sent>,
}

pub enum GameNews {
    Changed(Box<SeenGame>),
    /// The user is no longer in this private game, and may not see it.
    Removed(Uuid),
}

struct Sent {
    revision: i64,
    open: bool,
    fingerprint: ViewFingerprint,
}

/// A summary of a user's view of a game, which changes whenever that view does. The stream sends a
/// game when this summary changes. It cannot go by the game's revision, because sending the game
/// after every write would reveal when an opponent changes their private queue.
#[derive(PartialEq)]
struct ViewFingerprint {
    version: u32,
    updated_at: Time,
    invited: usize,
    /// Whether the game is public, and whether it has a name. Both can change when an operator hides the
    /// game.
    is_public_and_named: (bool, bool),
    rematch: Option<Uuid>,
    own: Option<(Autoplay, Option<AutoplayReason>, Vec<Card>)>,
}

impl GameStream {
    pub async fn open(streams: Arc<Streams>, caller: Caller) -> Result<Self> {
        let subscription =
            streams.subscriptions.subscribe(Some(caller), Topic::GamesOf(caller.user()));
        let mut stream =
            Self { streams, subscription, caller, pending: vec![], sent: HashMap::new() };
        stream.pending = stream.stale_games().await?;
        Ok(stream)
    }

    /// Waits until some of the user's games change, and returns what to send about them. Returns
    /// `None` once the server is stopping.
    pub async fn next(&mut self) -> Result<Option<Vec<GameNews>>> {
        loop {
            let pending = std::mem::take(&mut self.pending);
            let games = self.streams.store.get_all(pending).await?;
            let changed: Vec<_> = games.into_iter().filter_map(|game| self.note(game)).collect();
            if !changed.is_empty() {
                return Ok(Some(changed));
            }
            let Some(Wakeup { mut games, look_everywhere, .. }) =
                self.streams.subscriptions.next(&self.subscription).await?
            else {
                return Ok(None);
            };
            if look_everywhere {
                games.extend(self.stale_games().await?);
            }
            self.pending = games;
        }
    }

    /// The user's unfinished games whose revision has changed since the stream last read them, and the games
    /// that are no longer among the user's unfinished games.
    async fn stale_games(&self) -> Result<Vec<Uuid>> {
        let open = self.streams.store.unfinished_games_of(self.caller.user()).await?;
        let written = open.iter().filter(|game| {
            self.sent.get(&game.id).is_none_or(|sent| sent.revision != game.revision)
        });
        let closed = self
            .sent
            .iter()
            .filter(|(id, sent)| sent.open && open.iter().all(|game| game.id != **id));
        Ok(written.map(|game| game.id).chain(closed.map(|(&id, _)| id)).collect())
    }

    /// Records the game's state, and returns what to send, if anything. A game that the user has left is sent
    /// one last time, or as `Removed` if they may no longer see it.
    fn note(&mut self, stored: StoredGame) -> Option<GameNews> {
        let user = self.caller.user();
        let (id, revision) = (stored.id, stored.revision);
        let (member, visible) =
            (stored.game.people().any(|p| p == user), stored.game.is_visible_to(Some(user)));
        let seen = SeenGame::new(stored, Some(user));
        let view = seen.view();
        let fingerprint = ViewFingerprint {
            version: view.version,
            updated_at: view.updated_at,
            invited: view.invited.len(),
            is_public_and_named: (
                seen.stored.game.is_visible_to(None),
                view.settings.name.is_some(),
            ),
            rematch: view.rematch,
            own: view.you.map(|you| (you.autoplay, you.autoplay_reason, you.queue.to_vec())),
        };
        // A cancelled game is also sent to the people who were invited to it, because its view shows them
        // nothing that they could not see while they were invited.
        let visible = visible || view.status == Status::Cancelled;
        let open = member && !view.status.is_over();

        if self.sent.len() >= MOST_GAMES_REMEMBERED {
            self.sent.retain(|_, sent| sent.open);
        }
        let changed = match self.sent.get(&id) {
            Some(before) => before.fingerprint != fingerprint && (member || before.open),
            None => member,
        };
        self.sent.insert(id, Sent { revision, open, fingerprint });
        changed
            .then(|| if visible { GameNews::Changed(seen.into()) } else { GameNews::Removed(id) })
    }
}
