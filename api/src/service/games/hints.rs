//! Hints. They come from the search that the expert bot uses to choose its own moves.

use std::sync::Arc;

use sevens_domain::bot::{Estimate, Search};
use uuid::Uuid;

use super::SeenGame;
use super::searches::{Length, Searches};
use crate::repo::games::GameStore;
use crate::service::Result;
use crate::service::accounts::credentials::Caller;

pub struct Hints {
    store: GameStore,
    searches: Arc<Searches>,
}

pub struct Hint {
    pub version: u32,
    pub options: Vec<Estimate>,
}

impl Hints {
    pub(in crate::service) fn new(store: &GameStore, searches: &Arc<Searches>) -> Self {
        Self { store: store.clone(), searches: searches.clone() }
    }

    pub async fn get(&self, caller: Caller, id: Uuid) -> Result<Hint> {
        let game = SeenGame::load(&self.store, Some(caller), id).await?.stored.game;
        // Check now that a hint is allowed, so that a refusal need not wait in the search queue.
        // The search repeats the check.
        game.view_for_hint(caller.user())?;
        let search = move || {
            let options = Search::EXPERT.options(&game.view_for_hint(caller.user())?);
            Ok(Hint { version: game.version(), options })
        };
        self.searches.run(caller.payer(), Length::Short, search).await?
    }
}
