//! Games that have fallen due: a timeout, a reminder, an expiry, or a round that awaits nobody.

use futures_util::future::join_all;
use sevens_domain::game::Command;
use uuid::Uuid;

use crate::repo::Lookup;
use crate::service::{Result, Service};

/// Why attending to a game would set an expert bot thinking.
pub enum SlowTick {
    /// A person's time has run out, and the bots must answer.
    Timeout,
    /// It awaits nobody, and has a whole round to play.
    Unattended,
}

impl Service {
    /// Attends to some of the games that have fallen due, and says how many it took on. The slow
    /// ones are handed to `set_aside`, so that they make no other late.
    pub async fn tick_due_games(
        &self,
        limit: usize,
        set_aside: impl Fn(SlowTick, Uuid),
    ) -> Result<usize> {
        let games = self.repo.lease_due_games(limit as i64).await?;
        join_all(games.iter().map(async |&game| match self.slowness_of(game).await {
            Some(slow) => set_aside(slow, game),
            None => self.tick(game).await,
        }))
        .await;
        Ok(games.len())
    }

    /// A game that cannot be read is left for the tick to report.
    async fn slowness_of(&self, id: Uuid) -> Option<SlowTick> {
        let found = self.repo.look_up(Lookup::game(id)).await.ok()?;
        let now = found.clock.now();
        let game = found.into_game().ok()??.game;
        let why = if game.awaited().is_some() { SlowTick::Timeout } else { SlowTick::Unattended };
        game.may_search(&Command::Tick, now).then_some(why)
    }

    /// If this fails, the game's lease runs out and it is tried again.
    pub async fn tick(&self, game: Uuid) {
        if let Err(error) = self.command(game, Command::Tick).await {
            tracing::warn!(%game, %error, "a due game could not be attended to");
        }
    }
}
