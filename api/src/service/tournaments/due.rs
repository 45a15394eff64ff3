//! Tournaments that have fallen due: to start, to go on after a game, or to end.

use uuid::Uuid;

use super::Tournaments;
use crate::repo::tournaments::due;
use crate::service::{Error, Result};

impl Tournaments {
    /// Leases tournaments that are due a [tick](Self::tick), skipping those in `busy`.
    pub async fn lease_due(&self, busy: &[Uuid], limit: usize) -> Result<Vec<Uuid>> {
        Ok(due::lease(&self.pool, busy, limit as i64).await?)
    }

    pub async fn tick(&self, id: Uuid) -> Result<()> {
        // Unseat removed entrants before clearing the tournament's due rows, so that the worker retries if
        // the unseating fails.
        self.unseat_removed(id).await?;
        let mut locked = self.lock(id).await?;
        due::clear(&mut *locked.db, id).await?;
        let (before, mut stored) =
            locked.read(id, None).await?.ok_or(Error::NotFound("tournament"))?;
        stored.tournament.tick(stored.counts, stored.now);

        // If the organiser is over quota, postpone rather than wait, so as not to delay other tournaments.
        let has_begun = stored.tournament.stage() > before.stage();
        if has_begun && let Some(wait) = self.quotas.try_to_organise(stored.organiser.payer()) {
            locked.db.rollback().await?;
            return Ok(due::postpone(&self.pool, id, stored.now + wait).await?);
        }
        self.save(&mut locked, &before, &stored).await?;
        due::add(&mut *locked.db, id, stored.tournament.due_at()).await?;
        self.commit(locked).await
    }
}
