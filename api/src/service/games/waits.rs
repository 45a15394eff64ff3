//! Long polling: requests that wait for a turn or an event.

use std::sync::Arc;
use std::time::Duration;

use sevens_domain::game::{Game, Refusal};
use tokio::time::{Instant, timeout_at};
use uuid::Uuid;

use super::audiences::{Audiences, Form, RenderedEvents};
use super::subscriptions::Subscriptions;
use super::{GameFilter, GameKey, GameRef, Games, SeenGame};
use crate::repo::games::GameStore;
use crate::repo::games::changes::{Subscription, Topic};
use crate::service::accounts::credentials::Caller;
use crate::service::{Page, PageRequest, Result};

/// How long a wait for a turn may put off its first database read. A client usually starts waiting
/// just after its own move, when a read would find nothing new. So the read is put off if this
/// instance wrote the game within `JUST_WRITTEN` and the wait's condition is not yet met. A change
/// to the game ends the delay early.
const FIRST_LOOK_DELAY: Duration = Duration::from_millis(50);
const JUST_WRITTEN: Duration = Duration::from_secs(1);

pub struct Waits {
    games: Arc<Games>,
    store: GameStore,
    audiences: Arc<Audiences>,
    subscriptions: Subscriptions,
}

impl Waits {
    pub(in crate::service) fn new(
        games: &Arc<Games>,
        store: &GameStore,
        audiences: &Arc<Audiences>,
        subscriptions: &Subscriptions,
    ) -> Self {
        let (audiences, subscriptions) = (audiences.clone(), subscriptions.clone());
        Self { games: games.clone(), store: store.clone(), audiences, subscriptions }
    }

    /// Waits until it is the caller's turn or the game is over, and returns the game.
    pub async fn for_turn(
        &self,
        viewer: Option<Caller>,
        id: Uuid,
        wait: Duration,
    ) -> Result<SeenGame> {
        let user = viewer.map_or(Uuid::nil(), |caller| caller.user());
        let is_ready = |game: &Game| {
            game.seat_of(user).ok_or(Refusal::NotSeated)?;
            Result::Ok(game.awaited() == Some(user) || game.status().is_over())
        };
        let asked_at = Instant::now().into_std();
        let subscription = self.subscriptions.subscribe(viewer, Topic::Turn { game: id, user });
        let cached_if = |ready: bool| {
            let (cached, _) = self.store.cache().get(id)?;
            (is_ready(&cached.stored.game).ok()? == ready).then_some(cached)
        };
        let look = async || {
            // If this instance committed the cached game after the request began, the cached game
            // is as fresh as a database read would be, so use it.
            if let Some(cached) = cached_if(true).filter(|cached| cached.sent_at >= asked_at) {
                return Ok((true, SeenGame::new(cached.stored.clone(), Some(user))));
            }
            let seen = self.games.get(viewer, &GameRef::Id(id)).await?;
            Ok((is_ready(&seen.stored.game)?, seen))
        };
        let is_too_soon = cached_if(false).is_some_and(|it| it.sent_at.elapsed() < JUST_WRITTEN);
        self.wait(&subscription, wait, is_too_soon, look).await
    }

    /// Waits until the game has a new event for the requested page, or is over, and returns that page.
    pub async fn for_events(
        &self,
        viewer: Option<Caller>,
        id: Uuid,
        (request, form): (PageRequest<u32>, Form),
        wait: Duration,
    ) -> Result<RenderedEvents> {
        let spectator = self.audiences.join(viewer, id);
        let look = async || {
            let snapshot = match wait.is_zero() {
                true => spectator.look_afresh().await?,
                false => spectator.look().await?,
            };
            let game = snapshot.game();
            Ok((game.version() > request.after.unwrap_or(0) || game.status().is_over(), snapshot))
        };
        let snapshot = self.wait(&spectator.subscription, wait, false, look).await?;
        spectator.events(&snapshot, request, form).await
    }

    /// Waits until it is the caller's turn in at least one game, and returns those games.
    pub async fn for_any_turn(
        &self,
        caller: Caller,
        filter: &GameFilter,
        request: PageRequest<GameKey>,
        wait: Duration,
    ) -> Result<Page<SeenGame, GameKey>> {
        let look = async || {
            let games = self.games.list_own(caller, filter, request).await?;
            Ok((!games.items.is_empty(), games))
        };
        let subscription =
            self.subscriptions.subscribe(Some(caller), Topic::AnyTurn(caller.user()));
        self.wait(&subscription, wait, false, look).await
    }

    /// Calls `look` after each wake-up, until `look` reports that its result is ready. On timeout
    /// or shutdown, `look` is called one last time, and its result is returned even if it is not
    /// ready.
    async fn wait<T>(
        &self,
        subscription: &Subscription,
        wait: Duration,
        is_too_soon: bool,
        look: impl AsyncFn() -> Result<(bool, T)>,
    ) -> Result<T> {
        let until = Instant::now() + wait;

        let is_last_look_after = async |until_then: Instant| match timeout_at(
            until_then.min(until),
            self.subscriptions.next(subscription),
        )
        .await
        {
            Ok(wakeup) => wakeup.map(|wakeup| wakeup.is_none() || Instant::now() >= until),
            Err(_time_is_up) => Ok(until_then >= until),
        };
        let mut is_last_look = wait.is_zero()
            || (is_too_soon && is_last_look_after(Instant::now() + FIRST_LOOK_DELAY).await?);
        loop {
            // The future is boxed, and dropped before the wait, so that an idle request uses little memory.
            match Box::pin(look()).await? {
                (ready, found) if ready || is_last_look => return Ok(found),
                _ => {}
            }
            is_last_look = is_last_look_after(until).await?;
        }
    }
}
