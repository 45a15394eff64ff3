//! The complete records of finished games.

use std::sync::Arc;

use sevens_domain::Time;
use sevens_domain::game::{Event, RoundView};
use uuid::Uuid;

use super::{SeenGame, Target};
use crate::repo::{History, RecordFilter, StoredGame};
use crate::service::{Caller, Error, Result, Service};

/// This bounds an export's memory: the longest game has about 3,000 events.
const RECORDS_AT_ONCE: i64 = 20;

pub struct Record {
    /// As the public sees it.
    pub game: SeenGame,
    history: History,
    reader: Option<Uuid>,
}

impl Record {
    pub fn rounds(&self) -> Vec<RoundView<'_>> {
        self.game.stored.game.round_views(&self.history.rounds, self.reader)
    }

    pub fn events(&self) -> &[Event] {
        &self.history.events
    }
}

impl Service {
    pub async fn record(&self, viewer: Option<Caller>, id: Uuid) -> Result<Record> {
        let SeenGame { stored, viewer, .. } = self.game(viewer, &Target::Id(id)).await?;
        stored.game.require_finished()?;
        self.records(vec![stored], viewer).await?.pop().ok_or(Error::NotFound("game"))
    }

    async fn records(&self, games: Vec<StoredGame>, reader: Option<Uuid>) -> Result<Vec<Record>> {
        let histories = self.repo.histories(&games).await?;
        let record =
            |(stored, history)| Record { game: SeenGame::new(stored, None), history, reader };
        Ok(games.into_iter().zip(histories).map(record).collect())
    }
}

/// Records in the order that their games finished. It reads a few whenever it is asked, and holds
/// no connection in between.
pub struct RecordFeed {
    service: Arc<Service>,
    filter: RecordFilter,
    reader: Option<Caller>,
}

impl RecordFeed {
    pub fn public(service: Arc<Service>, viewer: Option<Caller>) -> Self {
        let filter = RecordFilter { player: None, after: None, until: None };
        Self { service, filter, reader: viewer }
    }

    pub fn own(service: Arc<Service>, caller: Caller) -> Self {
        let mut feed = Self::public(service, Some(caller));
        feed.filter.player = Some(caller.user());
        feed
    }

    pub fn between(mut self, since: Option<Time>, until: Option<Time>) -> Self {
        (self.filter.after, self.filter.until) = (since.map(|time| (time, Uuid::nil())), until);
        self
    }

    /// Empty after the last.
    pub async fn next(&mut self) -> Result<Vec<Record>> {
        if let Some(reader) = self.reader {
            self.service.require_still_valid(reader).await?;
        }
        let _my_turn = self.service.exporters.acquire().await;
        let games = self.service.repo.finished_games(self.filter, RECORDS_AT_ONCE).await?;
        let Some(last) = games.last() else { return Ok(vec![]) };
        self.filter.after = last.game.finished_at().map(|time| (time, last.id));
        self.service.records(games, self.reader.as_ref().map(Caller::user)).await
    }
}
