//! Games that have fallen due: a timeout, a reminder, a start, an expiry, or a round that awaits nobody.

use std::num::NonZeroU32;

use sevens_domain::chips::MAX_OPEN_GAMES;
use sevens_domain::game::{Command, SeatUpdate, Status};
use uuid::Uuid;

use super::Games;
use super::decide::Decision;
use crate::repo::games::{Clock, StoredGame, due};
use crate::repo::{outages, tournaments};
use crate::service::searches::Length;
use crate::service::{Error, Result};
use crate::util::{BoundedQueue, KeyedQueue};

/// The rounds that the worker plays in games that await nobody. Hosts take turns.
pub(super) struct UnattendedRounds {
    /// Half of the worker's places, so that the rest are always free for deadlines.
    all: BoundedQueue,
    of_host: KeyedQueue<Uuid>,
    /// These wait far longer for their turn, so fewer may.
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
    /// Takes some of the games that need a [tick](Self::tick).
    pub async fn lease_due(&self, limit: usize) -> Result<Vec<Uuid>> {
        Ok(due::lease(&self.pool, limit as i64).await?)
    }

    /// Does whatever has fallen due in a game.
    pub async fn tick(&self, id: Uuid) -> Result<()> {
        let ticked = self.write_unrequested(id, async |stored, clock| {
            let game = &stored.game;
            let awaits_nobody = game.status() == Status::Active && game.awaited().is_none();
            // A start can set off a whole round too, if everyone seated is on autoplay.
            if !awaits_nobody && game.starts_at().is_none() {
                return self.decide_tick(stored, clock).await;
            }
            // A tournament's tables are charged to its organiser, together with their own.
            let payer = match game.stage() {
                Some(stage) => tournaments::payer(&self.pool, stage.tournament).await?,
                None => stored.payer_for(game.host()),
            };
            let _permits =
                self.unattended.enter(payer, game.may_search(&Command::Tick, clock.now())).await?;
            if game.stage().is_some() {
                // Any other table was paid for as it opened.
                self.quotas.wait_to_add_rounds(payer, NonZeroU32::MIN, true).await;
            }
            self.quotas.wait_to_play_round(payer).await;
            self.decide_tick(stored, clock).await
        });
        match ticked.await {
            // A full queue is no fault. The game's lease runs out, and it is taken again.
            Err(Error::QueueFull(_)) => Ok(()),
            result => result,
        }
    }

    async fn decide_tick(&self, mut stored: StoredGame, clock: Clock) -> Result<Decision> {
        let now = clock.now();
        stored.allow_time_off(now);
        let game = &stored.game;
        let outages = match game.deadline().filter(|&deadline| deadline <= now) {
            Some(missed) => {
                outages::since(&self.pool, missed - game.settings().turn_time()).await?
            }
            None => vec![],
        };
        let may_search = game.may_search(&Command::Tick, now);
        let search = may_search.then(|| match game.awaited() {
            Some(player) if game.could_go_out(player, &SeatUpdate::default()) => {
                (player, Length::Long)
            }
            Some(player) => (player, Length::Short),
            None => (game.host(), Length::Long),
        });
        let search = search.map(|(user, length)| (stored.payer_for(user), length));
        self.decide(search, clock, move |later| {
            // A deadline that has passed only since `now` has not been checked against the outages.
            let outcome =
                stored.game.tick(if may_search { later } else { now }, &outages, &mut rand::rng());
            Ok(Decision::new(stored, outcome))
        })
        .await
    }
}
