//! Hints and reviews, from the same search that the expert bot plays by.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use sevens_domain::bot::{Estimate, Search};
use tokio::sync::{Mutex, Semaphore};
use uuid::Uuid;

use super::Target;
use crate::repo::StoredGame;
use crate::service::{Analysis, Caller, Error, Result, Service};

/// At a third of a second each, the last is still answered within a request's time.
const WAITING_REVIEWS_PER_THREAD: usize = 24;

pub struct Hint {
    pub version: u32,
    pub options: Vec<Estimate>,
}

/// Reviews take turns here before they join the searches' queue. So two requests for one round
/// compute it once, and a move is never behind more reviews than there are threads.
pub struct ReviewQueues {
    queues: Vec<Mutex<()>>,
    hasher: RandomState,
    room: Arc<Semaphore>,
}

impl ReviewQueues {
    pub fn new(threads: usize) -> Self {
        Self {
            queues: (0..threads).map(|_| Mutex::default()).collect(),
            hasher: RandomState::new(),
            room: Arc::new(Semaphore::new(threads * WAITING_REVIEWS_PER_THREAD)),
        }
    }

    fn queue_for(&self, game: Uuid, round: u8) -> &Mutex<()> {
        &self.queues[self.hasher.hash_one((game, round)) as usize % self.queues.len()]
    }
}

impl Service {
    pub async fn hint(&self, caller: Caller, id: Uuid) -> Result<Hint> {
        let game = self.game(Some(caller), &Target::Id(id)).await?.stored.game;
        // A refusal need not wait in the queue.
        game.view_for_hint(caller.user())?;
        let search = move || {
            let options = Search::EXPERT.estimates(&game.view_for_hint(caller.user())?);
            Ok(Hint { version: game.version(), options })
        };
        self.searches.run(search).await?
    }

    pub async fn analysis(
        self: &Arc<Self>,
        caller: Caller,
        id: Uuid,
        round: u8,
    ) -> Result<Analysis> {
        let stored = self.game(Some(caller), &Target::Id(id)).await?.stored;
        if !(1..=stored.game.settings().rounds.get()).contains(&round.into()) {
            return Err(Error::NotFound("round in this game"));
        }
        stored.game.require_round_ended(round)?;
        if let Some(analysis) = self.repo.analysis(id, round).await? {
            return Ok(analysis);
        }
        let full = |_| Error::Unavailable("the queue for reviews is full".into());
        let room = self.review_queues.room.clone().try_acquire_owned().map_err(full)?;
        // A task of its own, so that the work is kept even if the caller hangs up.
        let service = self.clone();
        let review =
            tokio::spawn(async move { (service.review_once(stored, round).await, room).0 });
        review.await.map_err(Error::internal)?
    }

    async fn review_once(&self, stored: StoredGame, number: u8) -> Result<Analysis> {
        let _my_turn = self.review_queues.queue_for(stored.id, number).lock().await;
        if let Some(analysis) = self.repo.analysis(stored.id, number).await? {
            return Ok(analysis);
        }
        let logged = self.repo.events(&stored, None, 0, stored.game.version() as usize).await?;
        let events: Vec<_> = logged.into_iter().map(|logged| logged.event).collect();
        let rounds = self.repo.ended_rounds(&stored).await?;
        let ended = rounds.iter().find(|ended| ended.number == number);
        let ended = ended.ok_or_else(|| Error::internal("an ended round has no record"))?;
        let (round, seqs) = stored.game.replay_round(ended, &events).map_err(Error::internal)?;

        let choices = self.searches.run(move || Search::EXPERT.review(&round)).await?;
        let analysis = choices.into_iter().map(|choice| (seqs[choice.turn], choice)).collect();
        self.repo.store_analysis(stored.id, number, &analysis).await?;
        Ok(analysis)
    }
}
