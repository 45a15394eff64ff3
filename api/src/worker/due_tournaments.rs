use std::time::Duration;

use uuid::Uuid;

use super::job::Job;
use crate::service::Result;
use crate::service::tournaments::Tournaments;

/// The job that ticks a tournament when a scheduled time arrives or one of its games ends.
pub struct DueTournaments<'a>(pub &'a Tournaments);

impl Job for DueTournaments<'_> {
    const NAME: &'static str = "tournaments";
    const INTERVAL: Duration = Duration::from_millis(500);
    /// Kept low because each task holds one of the general pool's connections.
    const CONCURRENCY: usize = 2;

    type Task = Uuid;

    async fn lease(&self, running: &[Uuid], limit: usize) -> Result<Vec<(Uuid, Uuid)>> {
        Ok(self.0.lease_due(running, limit).await?.into_iter().map(|id| (id, id)).collect())
    }

    async fn run(&self, tournament: Uuid) -> Result<()> {
        self.0.tick(tournament).await
    }
}
