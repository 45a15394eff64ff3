//! Games that have fallen due: a timeout, a reminder, an expiry, or a round that awaits nobody.

use sevens_domain::game::Command;
use uuid::Uuid;

use super::Games;
use crate::repo::games::{Lookup, due};
use crate::service::{Error, Result};

impl Games {
    /// Takes some of the games that need a [tick](Self::tick).
    pub async fn lease_due(&self, limit: usize) -> Result<Vec<Uuid>> {
        Ok(due::lease(&self.pool, limit as i64).await?)
    }

    /// Does whatever has fallen due in a game.
    pub async fn tick(&self, id: Uuid) -> Result<()> {
        let found = self.store.look_up(Lookup::game(id)).await?;
        let now = found.clock.now();
        let game = found.into_game()?.ok_or(Error::NotFound("game"))?.game;

        let queue = if game.awaited().is_some() { &self.slow_timeouts } else { &self.slow_rounds };
        let _permit = if game.may_search(&Command::Tick, now) {
            // A full queue is no fault. The game's lease runs out, and it is taken again.
            let Ok(permit) = queue.enter().await else { return Ok(()) };
            Some(permit)
        } else {
            None
        };
        self.run_command(id, Command::Tick).await
    }
}
