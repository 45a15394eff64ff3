//! Games: what people and the worker do to them, and what each person may see of them.

pub mod arena;
pub mod audiences;
mod blocks;
pub mod chips;
pub(super) mod context;
mod decide;
mod due;
pub mod hints;
mod hosting;
mod invitations;
mod play;
mod quick_match;
pub(super) mod searches;
pub mod streams;
pub(super) mod subscriptions;
pub mod waits;

mod read;
mod rematch;
mod seen;
mod write;

use std::sync::Arc;

use sqlx::PgPool;
use uuid::Uuid;

use self::due::UnattendedRounds;
pub use self::invitations::SeenInvitation;
use self::searches::Searches;
pub use self::seen::{GameRef, SeenGame};
pub use self::write::GameRequest;
use super::quotas::Quotas;
use crate::repo::games::GameStore;
pub use crate::repo::games::facets::FacetFilter;
pub use crate::repo::games::filters::HistoryFilter;
pub use crate::repo::games::list::{GameFilter, GameKey};
use crate::util::KeyedMutex;

pub struct Games {
    pool: PgPool,
    store: GameStore,
    /// Makes quick matches with the same settings run one at a time. If they ran together, all but
    /// one would conflict and retry.
    quick_matches: KeyedMutex<String>,
    /// Lets each user have only one request at a time waiting on `quick_matches`.
    quick_matchers: KeyedMutex<Uuid>,
    searches: Arc<Searches>,
    quotas: Arc<Quotas>,
    unattended: UnattendedRounds,
}

impl Games {
    pub(super) fn new(
        pool: &PgPool,
        store: &GameStore,
        searches: &Arc<Searches>,
        quotas: &Arc<Quotas>,
    ) -> Self {
        Self {
            pool: pool.clone(),
            store: store.clone(),
            quick_matches: KeyedMutex::default(),
            quick_matchers: KeyedMutex::default(),
            searches: searches.clone(),
            quotas: quotas.clone(),
            unattended: UnattendedRounds::new(),
        }
    }

    /// Marks the user's cached profile as stale at once, so that this instance's very next response
    /// has the new profile. The database also notifies every instance of the change, but slightly
    /// later.
    pub(super) fn note_profile_change(&self, user: Uuid) {
        self.store.cache().note_profile_change(user);
    }
}
