//! Analyses an ended round, with the search that the expert bot uses to choose its own moves.

use std::sync::Arc;

use sevens_domain::Round;
use sevens_domain::bot::Search;
use sqlx::PgPool;
use uuid::Uuid;

use crate::repo::games::{GameStore, StoredGame};
pub use crate::repo::history::analyses::Analysis;
use crate::repo::history::{self, History, analyses};
use crate::service::accounts::credentials::Caller;
use crate::service::games::SeenGame;
use crate::service::games::searches::{Length, Searches};
use crate::service::{Error, Result};
use crate::util::{KeyedMutex, KeyedQueue};

/// How many analyses one user may have queued. It is low because an analysis takes as long as thirty hints.
const WAITING_PER_USER: usize = 24;

pub struct Analyses {
    pool: PgPool,
    store: GameStore,
    /// Queues each user's analyses before they load any history. This queue is needed because an
    /// analysis goes on after its client disconnects, so the limits on requests do not bound the
    /// number of analyses.
    queue: KeyedQueue<Uuid>,
    searches: Arc<Searches>,
    /// Makes requests for the same round run one at a time, so that the first computes the analysis and the
    /// others read the stored result.
    rounds: KeyedMutex<(Uuid, u8)>,
}

impl Analyses {
    pub(in crate::service) fn new(
        pool: &PgPool,
        store: &GameStore,
        searches: &Arc<Searches>,
    ) -> Self {
        Self {
            pool: pool.clone(),
            store: store.clone(),
            queue: KeyedQueue::new("a user's analyses", 1, WAITING_PER_USER),
            searches: searches.clone(),
            rounds: KeyedMutex::default(),
        }
    }

    pub async fn get(self: Arc<Self>, caller: Caller, id: Uuid, round: u8) -> Result<Analysis> {
        let stored = SeenGame::load(&self.store, Some(caller), id).await?.stored;
        if !(1..=stored.game.most_rounds()).contains(&round.into()) {
            return Err(Error::NotFound("round in this game"));
        }
        stored.game.require_round_ended(round)?;
        if let Some(analysis) = analyses::find(&self.pool, id, round).await? {
            return Ok(analysis);
        }
        // Run the analysis in its own task, so that the result is stored even if the caller
        // disconnects.
        let task =
            tokio::spawn(async move { self.compute_once(caller.payer(), stored, round).await });
        task.await.map_err(Error::internal)?
    }

    /// Analyses a round that the client supplies. Its moves are numbered from 1, and nothing is stored.
    pub async fn of_round(&self, caller: Caller, round: Round, moves: u32) -> Result<Analysis> {
        let _permit = self.queue.enter(caller.payer()).await?;
        self.review(caller.payer(), round, &(1..=moves).collect::<Vec<_>>()).await
    }

    async fn review(&self, payer: Uuid, round: Round, seqs: &[u32]) -> Result<Analysis> {
        let review = move || Search::EXPERT.review(&round);
        let choices = self.searches.run(payer, Length::Long, review).await?;
        Ok(choices.into_iter().map(|choice| (seqs[choice.turn], choice)).collect())
    }

    async fn compute_once(&self, user: Uuid, stored: StoredGame, number: u8) -> Result<Analysis> {
        let _permit = self.queue.enter(user).await?;
        let _guard = self.rounds.lock((stored.id, number)).await;
        if let Some(analysis) = analyses::find(&self.pool, stored.id, number).await? {
            return Ok(analysis);
        }
        let History { events, rounds } =
            history::up_to(&mut *self.pool.acquire().await?, &stored, stored.game.version())
                .await?;
        let ended = rounds.iter().find(|ended| ended.number == number);
        let ended = ended.ok_or_else(|| Error::internal("an ended round has no record"))?;
        let (round, seqs) = stored.game.replay_round(ended, &events).map_err(Error::internal)?;

        let analysis = self.review(user, round, &seqs).await?;
        analyses::save(&self.pool, stored.id, number, &analysis).await?;
        Ok(analysis)
    }
}
