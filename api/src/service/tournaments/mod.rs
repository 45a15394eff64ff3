mod due;
mod entries;
mod invitations;
mod organising;
mod read;
mod seating;
mod seen;
mod write;

use std::sync::Arc;

use sqlx::PgPool;
use uuid::Uuid;

pub use self::seen::{SeenTournament, TournamentRef};
pub use self::write::{Opening, TournamentRequest};
use super::games::Games;
use super::quotas::Quotas;
use crate::repo::games::GameStore;
pub use crate::repo::tournaments::stages::TableKey;
pub use crate::repo::tournaments::standings::{Seasons, Standing, StandingKey};
use crate::util::{BoundedQueue, KeyedMutex};

/// How many stages may wait to be seated, for each thread. It is small because each waiting stage holds a
/// database connection and a row lock.
const SEATINGS_WAITING_PER_THREAD: usize = 3;

pub struct Tournaments {
    pool: PgPool,
    store: GameStore,
    games: Arc<Games>,
    quotas: Arc<Quotas>,
    /// Serialises changes to each tournament in memory. If requests waited on its row lock instead, each
    /// would hold a connection, and they could exhaust the pool.
    turns: KeyedMutex<Uuid>,
    organisers: KeyedMutex<Uuid>,
    seatings: BoundedQueue,
}

impl Tournaments {
    pub(super) fn new(
        pool: &PgPool,
        store: &GameStore,
        games: &Arc<Games>,
        quotas: &Arc<Quotas>,
    ) -> Self {
        Self {
            pool: pool.clone(),
            store: store.clone(),
            games: games.clone(),
            quotas: quotas.clone(),
            turns: KeyedMutex::default(),
            organisers: KeyedMutex::default(),
            seatings: BoundedQueue::for_threads("seating stages", SEATINGS_WAITING_PER_THREAD),
        }
    }
}
