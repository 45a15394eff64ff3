//! The worker's handling of tournaments that are due to start, to continue after a game, or to end.

use sevens_domain::game::NoticeKind;
use sevens_domain::tournament::LeagueStep;
use uuid::Uuid;

use super::Tournaments;
use super::write::load_roster;
use crate::repo::tournaments::{due, entrants, notices};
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
        let roster = load_roster(&mut locked.db, &mut stored).await?;
        match stored.tournament.tick(stored.counts, &roster, stored.now) {
            Some(LeagueStep::Reminder(people)) => {
                let begins_at = stored.tournament.next_stage_at();
                notices::send(&mut *locked.db, id, NoticeKind::StageSoon, begins_at, &people)
                    .await?;
            }
            Some(LeagueStep::Skipped) => entrants::end_sitting_out(&mut *locked.db, id).await?,
            None => {}
        }

        // If a stage would begin while the organiser is over their quota, postpone this tournament.
        // Waiting here for the quota would delay other tournaments.
        let has_begun = stored.tournament.stage() > before.stage();
        if has_begun && let Some(wait) = self.quotas.try_to_organise(stored.organiser.payer()) {
            locked.db.rollback().await?;
            return Ok(due::postpone(&self.pool, id, stored.now + wait).await?);
        }
        self.save(&mut locked, &before, &stored).await?;
        due::add(&mut *locked.db, id, stored.tournament.due_at(stored.now)).await?;
        self.commit(locked).await
    }
}
