//! Hints, from the same search that the expert bot plays by.

use std::sync::Arc;

use sevens_domain::bot::{Estimate, Search};
use uuid::Uuid;

use super::Result;
use super::credentials::Caller;
use super::games::SeenGame;
use crate::repo::games::GameStore;
use crate::util::BoundedQueue;

const WAITING_PER_THREAD: usize = 64;

pub struct Hints {
    store: GameStore,
    /// Hints wait here, and only one for each thread goes on to the queue of searches. So however
    /// many are asked for, that queue has room for moves.
    queue: BoundedQueue,
    searches: Arc<BoundedQueue>,
}

pub struct Hint {
    pub version: u32,
    pub options: Vec<Estimate>,
}

impl Hints {
    pub(super) fn new(store: &GameStore, searches: &Arc<BoundedQueue>) -> Self {
        let queue = BoundedQueue::for_threads("hints", WAITING_PER_THREAD);
        Self { store: store.clone(), queue, searches: searches.clone() }
    }

    pub async fn get(&self, caller: Caller, id: Uuid) -> Result<Hint> {
        let game = SeenGame::load(&self.store, Some(caller), id).await?.stored.game;
        // This is checked first so that a refusal need not wait in the queue.
        game.view_for_hint(caller.user())?;
        let _permit = self.queue.enter().await?;
        let search = move || {
            let options = Search::EXPERT.estimates(&game.view_for_hint(caller.user())?);
            Ok(Hint { version: game.version(), options })
        };
        self.searches.run_blocking(search).await?
    }
}
