//! Hints and reviews, from the same search that the expert bot plays by.

use std::sync::Arc;

use sevens_domain::bot::{Estimate, Search};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use uuid::Uuid;

use super::Target;
use crate::repo::StoredGame;
use crate::service::{Analysis, Caller, Error, Result, Service, Turns};

const WAITING_HINTS_PER_THREAD: usize = 64;
/// A review takes as long as thirty hints.
const WAITING_REVIEWS_PER_THREAD: usize = 24;

pub struct Hint {
    pub version: u32,
    pub options: Vec<Estimate>,
}

/// Hints and reviews wait here, and join the searches' queue only one of each for each thread. So
/// however many are asked for, there is room in it for moves.
pub struct StudyQueues {
    hints: Queue,
    reviews: Queue,
}

struct Queue {
    room: Arc<Semaphore>,
    turns: Turns,
}

impl Queue {
    fn new(threads: usize, waiting_per_thread: usize) -> Self {
        let room = Arc::new(Semaphore::new(threads * waiting_per_thread));
        Self { room, turns: Turns::new(threads) }
    }

    fn join(&self) -> Result<OwnedSemaphorePermit> {
        let full = |_| Error::Unavailable("the queue for hints or reviews is full".into());
        self.room.clone().try_acquire_owned().map_err(full)
    }
}

impl StudyQueues {
    pub fn new(threads: usize) -> Self {
        Self {
            hints: Queue::new(threads, WAITING_HINTS_PER_THREAD),
            reviews: Queue::new(threads, WAITING_REVIEWS_PER_THREAD),
        }
    }
}

impl Service {
    pub async fn hint(&self, caller: Caller, id: Uuid) -> Result<Hint> {
        let game = self.game(Some(caller), &Target::Id(id)).await?.stored.game;
        // A refusal need not wait in the queue.
        game.view_for_hint(caller.user())?;
        let _room = self.study_queues.hints.join()?;
        let _my_turn = self.study_queues.hints.turns.enter(id).await;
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
        let room = self.study_queues.reviews.join()?;
        // A task of its own, so that the work is kept even if the caller hangs up.
        let service = self.clone();
        let review =
            tokio::spawn(async move { (service.review_once(stored, round).await, room).0 });
        review.await.map_err(Error::internal)?
    }

    async fn review_once(&self, stored: StoredGame, number: u8) -> Result<Analysis> {
        // Requests for one round take turns, so all but the first find it stored.
        let _my_turn = self.study_queues.reviews.turns.enter((stored.id, number)).await;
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
