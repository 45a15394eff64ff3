//! What streams send. A feed reads only when it is asked for more, so a slow reader costs no memory.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::future::try_join_all;
use sevens_domain::Card;
use sevens_domain::Time;
use sevens_domain::game::{Autoplay, Status};
use uuid::Uuid;

use super::{SeenGame, Target};
use crate::repo::{News, StoredGame, Subscription, Topic};
use crate::service::{Caller, Error, LoggedEvent, PageRequest, Result, Service};

const EVENTS_AT_ONCE: usize = 200;

/// Ended games are remembered only so that none is sent twice, which matters just for a moment.
const MOST_GAMES_REMEMBERED: usize = 512;

/// One game's events, each exactly once and in order.
pub struct EventFeed {
    service: Arc<Service>,
    subscription: Subscription,
    viewer: Option<Caller>,
    game: Uuid,
    /// The last event that the reader has.
    after: u32,
}

impl EventFeed {
    /// `None` if the game is over and the reader has all of it.
    pub async fn open(
        service: Arc<Service>,
        viewer: Option<Caller>,
        game: Uuid,
        after: u32,
    ) -> Result<Option<Self>> {
        let subscription = service.subscribe(viewer, Topic::Game(game));
        let now = service.game(viewer, &Target::Id(game)).await?.stored.game;
        let spent = now.status().is_over() && after >= now.version();
        Ok((!spent).then_some(Self { service, subscription, viewer, game, after }))
    }

    /// `None` after the game's last event, or once the server is stopping.
    pub async fn next(&mut self) -> Result<Option<(SeenGame, Vec<LoggedEvent>)>> {
        // A slow reader may never catch up and wait, which is where it would otherwise hear of this.
        if self.subscription.has_credential_ended() {
            return Err(Error::Unauthenticated);
        }
        loop {
            let seen = self.service.game(self.viewer, &Target::Id(self.game)).await?;
            let request = PageRequest { limit: EVENTS_AT_ONCE, after: Some(self.after) };
            let events = Box::pin(self.service.events(&seen, None, request)).await?.items;
            if let Some(last) = events.last() {
                self.after = last.event.seq;
                return Ok(Some((seen, events)));
            }
            let over = seen.stored.game.status().is_over();
            drop(seen);
            if over || self.service.news(&self.subscription).await?.is_none() {
                return Ok(None);
            }
        }
    }
}

/// A user's games, each in its latest state whenever their view of it changes.
pub struct GameFeed {
    service: Arc<Service>,
    subscription: Subscription,
    caller: Caller,
    /// The games to read next.
    pending: Vec<Uuid>,
    sent: HashMap<Uuid, Sent>,
}

struct Sent {
    revision: i64,
    open: bool,
    look: Look,
}

/// Differs whenever the user's view does. The revision would not do: sending a game at each write
/// would tell the user when a rival touches their queue.
#[derive(PartialEq)]
struct Look {
    version: u32,
    updated_at: Time,
    invited: usize,
    rematch: Option<Uuid>,
    own: Option<(Autoplay, Vec<Card>)>,
}

impl GameFeed {
    pub async fn open(service: Arc<Service>, caller: Caller) -> Result<Self> {
        let subscription = service.subscribe(Some(caller), Topic::GamesOf(caller.user()));
        let mut feed =
            Self { service, subscription, caller, pending: vec![], sent: HashMap::new() };
        feed.pending = feed.stale_games().await?;
        Ok(feed)
    }

    /// `None` once the server is stopping.
    pub async fn next(&mut self) -> Result<Option<Vec<SeenGame>>> {
        loop {
            let pending = std::mem::take(&mut self.pending);
            let games =
                try_join_all(pending.into_iter().map(|id| self.service.repo.game(id))).await?;
            let changed: Vec<_> =
                games.into_iter().flatten().filter_map(|game| self.note(game)).collect();
            if !changed.is_empty() {
                return Ok(Some(changed));
            }
            let Some(News { mut games, look_everywhere, .. }) =
                self.service.news(&self.subscription).await?
            else {
                return Ok(None);
            };
            if look_everywhere {
                games.extend(self.stale_games().await?);
            }
            self.pending = games;
        }
    }

    /// The open games that have been written since they were read, and those no longer open.
    async fn stale_games(&self) -> Result<Vec<Uuid>> {
        let open = self.service.repo.open_games_of(self.caller.user()).await?;
        let written = open.iter().filter(|game| {
            self.sent.get(&game.id).is_none_or(|sent| sent.revision != game.revision)
        });
        let closed = self
            .sent
            .iter()
            .filter(|(id, sent)| sent.open && open.iter().all(|game| game.id != **id));
        Ok(written.map(|game| game.id).chain(closed.map(|(&id, _)| id)).collect())
    }

    /// Remembers the game, and gives it back if it is to be sent. A game that the user has dropped
    /// out of is sent a last time, if they may still see it.
    fn note(&mut self, stored: StoredGame) -> Option<SeenGame> {
        let user = self.caller.user();
        let (id, revision) = (stored.id, stored.revision);
        let (member, visible) =
            (stored.game.people().any(|p| p == user), stored.game.is_visible_to(Some(user)));
        let seen = SeenGame::new(stored, Some(user));
        let view = seen.view();
        let look = Look {
            version: view.version,
            updated_at: view.updated_at,
            invited: view.invited.len(),
            rematch: view.rematch,
            own: view.you.map(|you| (you.autoplay, you.queue.to_vec())),
        };
        // Its cancellation shows an invitee nothing else that they did not know.
        let visible = visible || view.status == Status::Cancelled;
        let open = member && !view.status.is_over();

        if self.sent.len() >= MOST_GAMES_REMEMBERED {
            self.sent.retain(|_, sent| sent.open);
        }
        let changed = match self.sent.get(&id) {
            Some(before) => before.look != look && (member || before.open),
            None => member,
        };
        self.sent.insert(id, Sent { revision, open, look });
        (changed && visible).then_some(seen)
    }
}
