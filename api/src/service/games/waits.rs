//! Requests that are answered once there is something to say.

use std::time::Duration;

use sevens_domain::game::Refusal;
use tokio::time::{Instant, timeout_at};
use uuid::Uuid;

use super::{SeenGame, Target};
use crate::repo::{News, Subscription, Topic};
use crate::service::{Caller, Error, GameFilter, GameKey, Page, PageRequest, Result, Service};

impl Service {
    /// The game, once it is the caller's turn or it is over.
    pub async fn await_turn(
        &self,
        viewer: Option<Caller>,
        id: Uuid,
        wait: Duration,
    ) -> Result<SeenGame> {
        let user = viewer.map_or(Uuid::nil(), |caller| caller.user());
        let look = async || {
            let seen = self.game(viewer, &Target::Id(id)).await?;
            let game = &seen.stored.game;
            game.seat_of(user).ok_or(Refusal::NotSeated)?;
            Ok((game.awaited() == Some(user) || game.status().is_over(), seen))
        };
        self.wait(viewer, Topic::Turn { game: id, user }, wait, look).await
    }

    /// The game, once it has an event after this one or is over.
    pub async fn await_event(
        &self,
        viewer: Option<Caller>,
        id: Uuid,
        after: u32,
        wait: Duration,
    ) -> Result<SeenGame> {
        let look = async || {
            let seen = self.game(viewer, &Target::Id(id)).await?;
            let game = &seen.stored.game;
            Ok((game.version() > after || game.status().is_over(), seen))
        };
        self.wait(viewer, Topic::Game(id), wait, look).await
    }

    /// The games that await the caller, once there are any.
    pub async fn await_any_turn(
        &self,
        caller: Caller,
        filter: &GameFilter,
        request: PageRequest<GameKey>,
        wait: Duration,
    ) -> Result<Page<SeenGame, GameKey>> {
        let look = async || {
            let games = self.my_games(caller, filter, request).await?;
            Ok((!games.items.is_empty(), games))
        };
        self.wait(Some(caller), Topic::AnyTurn(caller.user()), wait, look).await
    }

    /// `look` says whether what it found is worth answering with. When the time is up or the server
    /// is stopping, whatever it finds will do.
    async fn wait<T>(
        &self,
        viewer: Option<Caller>,
        topic: Topic,
        wait: Duration,
        look: impl AsyncFn() -> Result<(bool, T)>,
    ) -> Result<T> {
        let until = Instant::now() + wait;
        // Before the first look, so that no change can fall between the two.
        let subscription = self.subscribe(viewer, topic);
        let mut last_look = wait.is_zero();
        loop {
            // Boxed and dropped before waiting, so that a parked request stays small.
            match Box::pin(look()).await? {
                (ready, found) if ready || last_look => return Ok(found),
                _ => {}
            }
            last_look = match timeout_at(until, self.news(&subscription)).await {
                Ok(news) => news?.is_none() || Instant::now() >= until,
                Err(_time_is_up) => true,
            };
        }
    }

    pub(super) fn subscribe(&self, viewer: Option<Caller>, topic: Topic) -> Subscription {
        self.repo.subscribe(topic, viewer.map(|caller| caller.credential))
    }

    /// `None` once the server is stopping.
    pub(super) async fn news(&self, subscription: &Subscription) -> Result<Option<News>> {
        match self.stopping.run_until_cancelled(subscription.news()).await {
            Some(News { credential_ended: true, .. }) => Err(Error::Unauthenticated),
            news => Ok(news),
        }
    }

    /// How many waits and streams are open on this instance.
    pub fn waiters(&self) -> usize {
        self.repo.subscribers()
    }
}
