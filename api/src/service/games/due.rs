//! Games that have fallen due: a timeout, a reminder, a start, an expiry, or a round that awaits nobody.

use std::num::NonZeroU32;

use sevens_domain::chips::MAX_OPEN_GAMES;
use sevens_domain::game::{Command, Status};
use uuid::Uuid;

use super::{Games, context};
use crate::repo::games::due;
use crate::repo::tournaments;
use crate::service::{Error, Result};
use crate::util::{BoundedQueue, KeyedQueue};

/// Limits how many rounds the worker plays at once in games that await no person. The worker plays one such
/// round at a time for each host, and separately one with expert bots.
pub(super) struct UnattendedRounds {
    /// Limits unattended rounds (those in games that await no person) to half of the worker's task slots, so
    /// that the other slots are always free for turn deadlines.
    all: BoundedQueue,
    of_host: KeyedQueue<Uuid>,
    /// Used instead of `of_host` for rounds with expert bots. Those rounds take far longer, so
    /// fewer of them may wait.
    of_host_with_experts: KeyedQueue<Uuid>,
}

impl UnattendedRounds {
    pub fn new() -> Self {
        let name = "unattended rounds";
        Self {
            all: BoundedQueue::new(name, 512, 0),
            of_host: KeyedQueue::new(name, 1, MAX_OPEN_GAMES as usize),
            of_host_with_experts: KeyedQueue::new(name, 1, 8),
        }
    }

    async fn enter(&self, host: Uuid, has_experts: bool) -> Result<impl Sized> {
        let queue = if has_experts { &self.of_host_with_experts } else { &self.of_host };
        Ok((self.all.enter().await?, queue.enter(host).await?))
    }
}

impl Games {
    /// Leases games that are due a [tick](Self::tick).
    pub async fn lease_due(&self, limit: usize) -> Result<Vec<Uuid>> {
        Ok(due::lease(&self.pool, limit as i64).await?)
    }

    pub async fn tick(&self, id: Uuid) -> Result<()> {
        let ticked = self.write_unrequested(id, async |stored, clock| {
            let game = &stored.game;
            let awaits_nobody = game.status() == Status::Active && game.awaited().is_none();
            // A scheduled start is limited in the same way as a game that awaits nobody, because the start
            // plays a whole round if everyone is on autoplay. Any other tick is decided at once.
            if !awaits_nobody && game.starts_at().is_none() {
                return self.decide(stored, Command::Tick, None, clock).await;
            }
            // A tournament's tables share the quota of its organiser.
            let payer = match game.stage() {
                Some(stage) => tournaments::payer(&self.pool, stage.tournament).await?,
                None => stored.payer_for(game.host()),
            };
            let may_search =
                game.may_search(&Command::Tick, &context::of(&stored.people, clock.now()));
            let _permits = self.unattended.enter(payer, may_search).await?;
            if game.stage().is_some() {
                // A tournament's game is charged to the payer's quota one round at a time. Any other game was
                // charged for all its rounds when it opened.
                self.quotas.wait_to_add_rounds(payer, NonZeroU32::MIN, true).await;
            }
            self.quotas.wait_to_play_round(payer).await;
            self.decide(stored, Command::Tick, None, clock).await
        });
        match ticked.await {
            // A full queue is not a failure: the game's lease expires, and the worker retries.
            Err(Error::QueueFull(_)) => Ok(()),
            result => result,
        }
    }
}
