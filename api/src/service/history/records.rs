use std::sync::Arc;

use sevens_domain::SeenMove;
use sevens_domain::game::{EndedRound, Event, RoundView, Status};
use uuid::Uuid;

use super::History;
use crate::repo::games::StoredGame;
use crate::repo::games::filters::{Ended, HistoryFilter, ListScope};
use crate::repo::history;
use crate::service::accounts::credentials::Caller;
use crate::service::games::SeenGame;
use crate::service::{Error, Result};

/// How many games' records are read in one batch. This bounds an export's memory: the longest game has about
/// 3,000 events.
const RECORDS_AT_ONCE: i64 = 20;

pub struct Record {
    /// The game as the public sees it.
    pub game: SeenGame,
    rounds: Vec<EndedRound>,
    events: Vec<Event<SeenMove>>,
    reader: Option<Uuid>,
}

impl Record {
    pub(in crate::service) fn new(
        stored: StoredGame,
        history::History { events, rounds }: history::History,
        reader: Option<Uuid>,
    ) -> Self {
        let events = events.into_iter().map(|event| stored.game.seen_event(event, None)).collect();
        Self { game: SeenGame::new(stored, None), rounds, events, reader }
    }

    pub fn rounds(&self) -> Vec<RoundView<'_>> {
        self.game.stored.game.round_views(&self.rounds, self.reader)
    }

    pub fn events(&self) -> &[Event<SeenMove>] {
        &self.events
    }
}

impl History {
    pub async fn record(&self, viewer: Option<Caller>, id: Uuid) -> Result<Record> {
        let SeenGame { stored, viewer, .. } = SeenGame::load(&self.store, viewer, id).await?;
        stored.game.require_finished()?;
        self.records(vec![stored], viewer).await?.pop().ok_or(Error::NotFound("game"))
    }

    async fn records(&self, games: Vec<StoredGame>, reader: Option<Uuid>) -> Result<Vec<Record>> {
        let histories = history::of_games(&mut *self.pool.acquire().await?, &games).await?;
        games
            .into_iter()
            .zip(histories)
            .map(|(stored, history)| Ok(Record::new(stored, history?, reader)))
            .collect()
    }
}

/// Finished games' records, in the order that they finished. Each call to `next` reads one batch, and no
/// connection is held between calls.
pub struct Export {
    history: Arc<History>,
    scope: ListScope,
    history_filter: HistoryFilter,
    last: Option<Ended>,
    reader: Option<Caller>,
}

impl Export {
    pub fn public(
        history: Arc<History>,
        viewer: Option<Caller>,
        history_filter: HistoryFilter,
    ) -> Self {
        Self { history, scope: ListScope::default(), history_filter, last: None, reader: viewer }
    }

    pub fn own(history: Arc<History>, caller: Caller, history_filter: HistoryFilter) -> Self {
        let scope = ListScope { user: Some(caller.user()), ..ListScope::default() };
        Self { scope, ..Self::public(history, Some(caller), history_filter) }
    }

    /// Reads the next batch of records. An empty batch means that the export is complete.
    pub async fn next(&mut self) -> Result<Vec<Record>> {
        let History { pool, store, credentials, exporters, .. } = &*self.history;
        if let Some(reader) = self.reader {
            credentials.require_still_valid(reader).await?;
        }
        let _permit = exporters.acquire().await;
        let mut db = pool.acquire().await?;
        let ended = self.history_filter.ended(
            &mut db,
            self.scope,
            &[Status::Finished],
            (self.last, true),
            RECORDS_AT_ONCE,
        );
        let ended = ended.await?;
        drop(db);
        self.last = ended.last().copied().or(self.last);
        let games = store.get_all(ended.into_iter().map(|(_, id)| id)).await?;
        self.history.records(games, self.reader.as_ref().map(Caller::user)).await
    }
}
