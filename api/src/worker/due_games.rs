use std::time::Duration;

use uuid::Uuid;

use super::job::Job;
use crate::service::Result;
use crate::service::games::Games;

/// The job that ticks due games. A tick handles a timeout, a reminder or an expiry, or plays the
/// next round of a game that is not waiting for any person.
pub struct DueGames<'a>(pub &'a Games);

impl Job for DueGames<'_> {
    const NAME: &'static str = "due games";
    /// Short enough to act well within a second of something falling due.
    const INTERVAL: Duration = Duration::from_millis(500);
    /// Up to half of the running tasks may be waiting in the queue for unattended rounds, which are
    /// rounds that only bots and autoplay play.
    const CONCURRENCY: usize = 1024;

    type Task = Uuid;

    async fn lease(&self, _: &[Uuid], limit: usize) -> Result<Vec<(Uuid, Uuid)>> {
        Ok(self.0.lease_due(limit).await?.into_iter().map(|game| (game, game)).collect())
    }

    async fn run(&self, game: Uuid) -> Result<()> {
        self.0.tick(game).await
    }
}
