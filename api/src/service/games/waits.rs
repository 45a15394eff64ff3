//! Long polling: requests that wait for a turn or an event.

use std::sync::Arc;
use std::time::Duration;

use sevens_domain::game::{Game, Refusal};
use tokio::time::{Instant, timeout_at};
use uuid::Uuid;

use super::subscriptions::Subscriptions;
use super::{GameFilter, GameKey, GameRef, Games, SeenGame};
use crate::repo::games::GameStore;
use crate::repo::games::changes::Topic;
use crate::service::accounts::credentials::Caller;
use crate::service::{Page, PageRequest, Result};

/// A wait usually follows the client's own move, when a read would find nothing new. So if the cached game is
/// not ready, the first read is delayed by this long, or until the game changes.
const FIRST_LOOK_DELAY: Duration = Duration::from_millis(50);

pub struct Waits {
    games: Arc<Games>,
    store: GameStore,
    subscriptions: Subscriptions,
}

impl Waits {
    pub(in crate::service) fn new(
        games: &Arc<Games>,
        store: &GameStore,
        subscriptions: &Subscriptions,
    ) -> Self {
        Self { games: games.clone(), store: store.clone(), subscriptions: subscriptions.clone() }
    }

    /// The game, once it is the caller's turn or it is over.
    pub async fn for_turn(
        &self,
        viewer: Option<Caller>,
        id: Uuid,
        wait: Duration,
    ) -> Result<SeenGame> {
        let user = viewer.map_or(Uuid::nil(), |caller| caller.user());
        let is_ready = |game: &Game| {
            game.seat_of(user).ok_or(Refusal::NotSeated)?;
            Ok(game.awaited() == Some(user) || game.status().is_over())
        };
        self.for_game(viewer, id, Topic::Turn { game: id, user }, wait, is_ready).await
    }

    /// The game, once it has an event later than `after` or is over.
    pub async fn for_event(
        &self,
        viewer: Option<Caller>,
        id: Uuid,
        after: u32,
        wait: Duration,
    ) -> Result<SeenGame> {
        let is_ready = |game: &Game| Ok(game.version() > after || game.status().is_over());
        self.for_game(viewer, id, Topic::Game(id), wait, is_ready).await
    }

    async fn for_game(
        &self,
        viewer: Option<Caller>,
        id: Uuid,
        topic: Topic,
        wait: Duration,
        is_ready: impl Fn(&Game) -> Result<bool>,
    ) -> Result<SeenGame> {
        let (asked_at, user) = (Instant::now().into_std(), viewer.as_ref().map(Caller::user));
        let recent_if = |ready: bool| {
            self.store.recent(id).filter(|recent| {
                let game = &recent.stored.game;
                game.is_visible_to(user) && is_ready(game).is_ok_and(|found| found == ready)
            })
        };
        let look = async || {
            // A commit that this instance made during the request is as fresh as a read, so use the cache.
            if let Some(recent) = recent_if(true).filter(|recent| recent.sent_at >= asked_at) {
                return Ok((true, SeenGame::new(recent.stored.clone(), user)));
            }
            let seen = self.games.get(viewer, &GameRef::Id(id)).await?;
            Ok((is_ready(&seen.stored.game)?, seen))
        };
        self.wait(viewer, topic, wait, || recent_if(false).is_some(), look).await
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
        self.wait(Some(caller), Topic::AnyTurn(caller.user()), wait, || false, look).await
    }

    /// Calls `look` after each wake-up, until it returns true with its result. On timeout or shutdown, the
    /// result of a last call is returned whether it is ready or not.
    async fn wait<T>(
        &self,
        viewer: Option<Caller>,
        topic: Topic,
        wait: Duration,
        is_too_soon: impl FnOnce() -> bool,
        look: impl AsyncFn() -> Result<(bool, T)>,
    ) -> Result<T> {
        let until = Instant::now() + wait;
        let subscription = self.subscriptions.subscribe(viewer, topic);
        let is_last_look_after = async |until_then: Instant| match timeout_at(
            until_then.min(until),
            self.subscriptions.next(&subscription),
        )
        .await
        {
            Ok(wakeup) => wakeup.map(|wakeup| wakeup.is_none() || Instant::now() >= until),
            Err(_time_is_up) => Ok(until_then >= until),
        };
        let mut is_last_look = wait.is_zero()
            || (is_too_soon() && is_last_look_after(Instant::now() + FIRST_LOOK_DELAY).await?);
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
