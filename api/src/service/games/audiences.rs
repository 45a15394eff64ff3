//! Shares work among everyone on this instance who follows one game's events. After a change, the
//! game is read once and each page of events is rendered once, however many clients are waiting.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::Bytes;
use parking_lot::Mutex;
use sevens_domain::game::Game;
use sqlx::PgPool;
use tokio::sync::OnceCell;
use uuid::Uuid;

use super::SeenGame;
use super::subscriptions::Subscriptions;
use crate::repo::games::GameStore;
use crate::repo::games::changes::{Subscription, Topic};
use crate::repo::tournaments;
use crate::service::accounts::credentials::Caller;
use crate::service::history::{History, NamedEvent};
use crate::service::{Page, PageRequest, Result};
use crate::util::PerKey;

/// How long one read of a game may be shared among readers. A shared read must expire, because no
/// wake-up is sent when a user changes their name.
const SHARED_FOR: Duration = Duration::from_secs(1);
/// How many rendered pages of events are cached for one read of a game. Readers who are up to date all want
/// the same page or two. Further pages are rendered separately for each reader.
const MOST_PAGES_SHARED: usize = 8;

/// A format in which a page of events is rendered. Readers share a rendered page only if their formats have
/// the same `name`.
#[derive(Clone, Copy)]
pub struct Form {
    pub name: &'static str,
    pub render: fn(&SeenGame, Page<NamedEvent, u32>) -> Bytes,
}

#[derive(Clone)]
pub struct RenderedEvents {
    pub bytes: Bytes,
    /// The `seq` of the page's last event. `None` if the page is empty.
    pub last_seq: Option<u32>,
    /// Whether the page may hold the viewer's own discards.
    pub is_private: bool,
}

pub struct Audiences {
    pool: PgPool,
    store: GameStore,
    history: Arc<History>,
    subscriptions: Subscriptions,
    latest_reads: PerKey<Uuid, Mutex<Arc<Read>>>,
}

/// One database read of a game, shared among readers. The first reader to need it runs it, and the others
/// wait for the result.
struct Read {
    asked_at: Instant,
    result: OnceCell<crate::repo::Result<Option<Arc<Snapshot>>>>,
}

impl Read {
    fn new() -> Arc<Self> {
        Arc::new(Self { asked_at: Instant::now(), result: OnceCell::new() })
    }
}

/// A game's public view, with the data that its readers have loaded or rendered so far and can share.
pub struct Snapshot {
    seen: SeenGame,
    /// Everyone in the game's tournament. These users may watch the game even if the game is
    /// private.
    tournament: OnceCell<HashSet<Uuid>>,
    pages: Mutex<Vec<(PageKey, Arc<OnceCell<RenderedEvents>>)>>,
}

/// Identifies a rendered page of events: the name of its format, the `seq` before the page, and the
/// page's limit.
type PageKey = (&'static str, Option<u32>, usize);

impl Snapshot {
    fn new(seen: SeenGame) -> Arc<Self> {
        Arc::new(Self { seen, tournament: OnceCell::new(), pages: Mutex::default() })
    }

    pub(super) const fn game(&self) -> &Game {
        &self.seen.stored.game
    }
}

/// One viewer who is following a game's events.
pub struct Spectator {
    pub(super) subscription: Subscription,
    audiences: Arc<Audiences>,
    latest_read: Arc<Mutex<Arc<Read>>>,
    viewer: Option<Caller>,
    game: Uuid,
}

impl Audiences {
    pub(in crate::service) fn new(
        pool: &PgPool,
        store: &GameStore,
        history: &Arc<History>,
        subscriptions: &Subscriptions,
    ) -> Self {
        Self {
            pool: pool.clone(),
            store: store.clone(),
            history: history.clone(),
            subscriptions: subscriptions.clone(),
            latest_reads: PerKey::default(),
        }
    }

    pub(super) fn join(self: &Arc<Self>, viewer: Option<Caller>, game: Uuid) -> Spectator {
        let subscription = self.subscriptions.subscribe(viewer, Topic::Game(game));
        let latest_read = self.latest_reads.get_or_make(game, || Mutex::new(Read::new()));
        Spectator { subscription, audiences: self.clone(), latest_read, viewer, game }
    }
}

impl Spectator {
    /// Reads the game, sharing the read with other spectators where possible. The result includes
    /// every change that this spectator has been woken for.
    pub(super) async fn look(&self) -> Result<Arc<Snapshot>> {
        let changed_at = self.subscription.changed_at();
        let read = {
            let mut latest = self.latest_read.lock();
            let has_failed = latest.result.get().is_some_and(crate::repo::Result::is_err);
            if has_failed || latest.asked_at < changed_at || latest.asked_at.elapsed() > SHARED_FOR
            {
                *latest = Read::new();
            }
            latest.clone()
        };
        let load = async || {
            let stored = self.audiences.store.get(self.game).await?;
            Ok(stored.map(|stored| Snapshot::new(SeenGame::new(stored, None))))
        };
        match read.result.get_or_init(load).await.clone()? {
            Some(snapshot) if self.may_see(&snapshot).await? => Ok(snapshot),
            // The shared read does not allow this viewer to see the game. They may have just joined through
            // another instance, so read again before refusing them.
            _ => Box::pin(self.look_afresh()).await,
        }
    }

    /// Reads the game's current state, without sharing the read with other spectators.
    pub(super) async fn look_afresh(&self) -> Result<Arc<Snapshot>> {
        let seen = SeenGame::load(&self.audiences.store, self.viewer, self.game).await?;
        Ok(Snapshot::new(SeenGame::new(seen.stored, None)))
    }

    async fn may_see(&self, snapshot: &Snapshot) -> Result<bool> {
        let (game, user) = (snapshot.game(), self.viewer.as_ref().map(Caller::user));
        let Some((stage, user)) = game.stage().zip(user).filter(|_| !game.is_visible_to(user))
        else {
            return Ok(game.is_visible_to(user));
        };
        let load = || Box::pin(tournaments::people(&self.audiences.pool, stage.tournament));
        Ok(snapshot.tournament.get_or_try_init(load).await?.contains(&user))
    }

    /// Renders a page of events. The page is cached in the snapshot for other readers, unless it
    /// may show this viewer's own discards, which the other readers must not see.
    pub(super) async fn events(
        &self,
        Snapshot { seen, pages, .. }: &Snapshot,
        request: PageRequest<u32>,
        form: Form,
    ) -> Result<RenderedEvents> {
        let key = (form.name, request.after, request.limit);
        let insider = self
            .viewer
            .map(|it| it.user())
            .filter(|&user| seen.stored.game.has_private_events(user));
        let page = if insider.is_some() {
            Arc::default()
        } else {
            let mut pages = pages.lock();
            let known = pages.iter().find(|(known, _)| *known == key).map(|(_, page)| page.clone());
            known.unwrap_or_else(|| {
                let page = Arc::default();
                if pages.len() < MOST_PAGES_SHARED {
                    pages.push((key, Arc::clone(&page)));
                }
                page
            })
        };
        let render = async || {
            let events =
                Box::pin(self.audiences.history.events_for(insider, seen, None, request)).await?;
            let last_seq = events.items.last().map(|named| named.event.seq);
            Result::Ok(RenderedEvents {
                bytes: (form.render)(seen, events),
                last_seq,
                is_private: insider.is_some(),
            })
        };
        page.get_or_try_init(render).await.cloned()
    }
}
