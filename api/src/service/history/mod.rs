//! Reads a game's history, for viewers who may see the game.

pub mod analyses;
mod records;
pub mod stats;

use std::sync::Arc;

use sevens_domain::SeenMove;
use sevens_domain::game::{Event, EventType, RoundView};
use sqlx::{PgConnection, PgPool};
use tokio::sync::Semaphore;
use uuid::Uuid;

pub use self::records::{Export, Record};
use super::accounts::credentials::{Caller, Credentials};
use super::games::SeenGame;
use super::{Error, Page, PageRequest, Result};
use crate::repo::accounts::users::{self, Profile};
use crate::repo::games::GameStore;
use crate::repo::history;

pub struct History {
    pool: PgPool,
    store: GameStore,
    credentials: Arc<Credentials>,
    /// Limits how many streams read events from the database at once. After a restart, thousands of
    /// streams do so together. They queue here with no timeout, so that they neither time out on
    /// the connection pool nor exhaust it.
    event_readers: Semaphore,
    /// Limits how many replays run at once. A replay reads every earlier event, so replays have
    /// their own limit in order not to delay streams.
    replayers: Semaphore,
    /// Limits how many database connections downloads of records use at once, however many are in progress.
    exporters: Semaphore,
}

/// An event as one viewer sees it, with the current profile of the user whom it names.
pub struct NamedEvent {
    pub event: Event<SeenMove>,
    pub user: Option<Profile>,
}

impl History {
    pub(super) fn new(pool: &PgPool, store: &GameStore, credentials: &Arc<Credentials>) -> Self {
        Self {
            pool: pool.clone(),
            store: store.clone(),
            credentials: credentials.clone(),
            event_readers: Semaphore::new(3),
            replayers: Semaphore::new(2),
            exporters: Semaphore::new(2),
        }
    }

    /// A page of the game's events, of all types or only one.
    pub async fn events(
        &self,
        seen: &SeenGame,
        only: Option<EventType>,
        request: PageRequest<u32>,
    ) -> Result<Page<NamedEvent, u32>> {
        self.events_for(seen.viewer, seen, only, request).await
    }

    /// Like `events`, but takes a game that is already loaded, perhaps for a different viewer. The caller
    /// must have checked that `viewer` may see the game.
    pub(super) async fn events_for(
        &self,
        viewer: Option<Uuid>,
        seen: &SeenGame,
        only: Option<EventType>,
        request: PageRequest<u32>,
    ) -> Result<Page<NamedEvent, u32>> {
        let after = request.after.unwrap_or(0);
        if after >= seen.stored.game.version() {
            return Ok(Page { items: vec![], next: None });
        }
        // Most reads ask for the last few moves. Those events were loaded with the game's row, so if none of
        // them needs a user's profile, they can be served without another query.
        let recent = history::recent_events(&seen.stored, after)
            .filter(|events| only.is_none() && events.iter().all(|it| person_in(it).is_none()));
        let (events, people) = match recent {
            Some(events) => (events, vec![]),
            None => {
                let _permit = self.event_readers.acquire().await;
                let mut db = self.pool.acquire().await?;
                let events =
                    history::events(&mut db, &seen.stored, only, after, request.limit + 1).await?;
                let people = people_in(&mut db, &events).await?;
                (events, people)
            }
        };
        Ok(request.page(events, |event| event.seq).map(|event| {
            let user = people.iter().find(|it| Some(it.id) == person_in(&event)).cloned();
            NamedEvent { event: seen.stored.game.seen_event(event, viewer), user }
        }))
    }

    /// Every round dealt so far, oldest first, each converted by `show`.
    pub async fn rounds<T>(
        &self,
        seen: &SeenGame,
        show: impl Fn(&RoundView) -> T,
    ) -> Result<Vec<T>> {
        let ended = history::ended_rounds(&self.pool, &seen.stored).await?;
        Ok(seen.stored.game.round_views(&ended, seen.viewer).iter().map(show).collect())
    }

    /// The game as it stood after one of its events.
    pub async fn game_at(&self, viewer: Option<Caller>, id: Uuid, seq: u32) -> Result<SeenGame> {
        let mut seen = SeenGame::load(&self.store, viewer, id).await?;
        let version = seen.stored.game.version();
        if !(1..=version).contains(&seq) {
            return Err(Error::expected("at", format!("a whole number from 1 to {version}")));
        }
        let _permit = self.replayers.acquire().await;
        let mut db = self.pool.acquire().await?;
        let history::History { events, rounds } =
            history::up_to(&mut db, &seen.stored, seq).await?;

        seen.stored.game = seen.stored.game.replay(&events, &rounds).map_err(Error::internal)?;
        // Load the profile of everyone whom `events` names, because some of them may have left the table
        // since.
        seen.stored.people.extend(people_in(&mut db, &events).await?);
        seen.in_the_past = true;
        Ok(seen)
    }
}

fn person_in(event: &Event) -> Option<Uuid> {
    event.kind.occupant()?.person()
}

async fn people_in(db: &mut PgConnection, events: &[Event]) -> Result<Vec<Profile>> {
    Ok(users::with_ids(db, &events.iter().filter_map(person_in).collect::<Vec<_>>()).await?)
}
