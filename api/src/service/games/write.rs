//! The one way in which a game changes: read, decide, commit, and start again if another write
//! came first. No lock or connection is held while deciding.

use std::time::Duration;

use sevens_domain::Time;
use sevens_domain::game::{Command, Game, NewGame, Outcome};
use uuid::Uuid;

use super::{Games, SeenGame};
use crate::repo::chips::Denial;
use crate::repo::games::{Clock, Condition, Found, Lookup, StoredGame, Verdict, Write};
use crate::repo::users::Profile;
use crate::service::credentials::{Caller, Scope};
use crate::service::idempotency::{IdempotencyKey, IdempotentResponse, StoredResponse, replay};
use crate::service::names::InviteCode;
use crate::service::{Error, Result};

/// Each conflict means that another writer succeeded, so this is far more than a full table needs.
/// With the pauses between them, the attempts last about three seconds.
const MAX_ATTEMPTS: u32 = 64;

/// A person's request to change a game.
pub struct GameRequest {
    pub caller: Caller,
    pub key: Option<IdempotencyKey>,
    /// Makes the response. It is called before the commit, so that the response can be stored in it.
    pub render: Box<dyn Fn(&SeenGame) -> StoredResponse>,
}

/// A game as a command left it, and what else the command did. Nothing is stored yet.
pub(super) struct Decision {
    pub stored: StoredGame,
    pub outcome: Outcome,
    pub condition: Option<Condition>,
}

impl Decision {
    pub fn new(stored: StoredGame, outcome: Outcome) -> Self {
        Self { stored, outcome, condition: None }
    }
}

impl Games {
    /// Carries out a request, or replays its response if its key has been used.
    pub(super) async fn write(
        &self,
        request: &GameRequest,
        lookup: Lookup,
        decide: impl AsyncFn(Found) -> Result<Decision>,
    ) -> Result<IdempotentResponse> {
        let lookup = Lookup { key: request.key.clone(), ..lookup };
        retry_on_conflict(async || {
            let mut found = self.store.look_up(lookup.clone()).await?;
            let clock = found.clock;
            if let (Some(key), Some(earlier)) = (&request.key, found.earlier.take()) {
                return replay(key, earlier);
            }
            self.commit(request, decide(found).await?, clock).await
        })
        .await
    }

    /// One attempt to commit a decision together with its response.
    pub(super) async fn commit(
        &self,
        GameRequest { caller, key, render }: &GameRequest,
        Decision { stored, outcome, condition }: Decision,
        clock: Clock,
    ) -> Result<IdempotentResponse> {
        if outcome.accounts.iter().any(|(_, change)| change.stakes_chips()) {
            caller.require(Scope::Stake)?;
        }
        let write = Write::new(&stored, outcome).with_condition(condition);
        let seen = SeenGame::new(stored, Some(caller.user()));
        let response = render(&seen);
        let write = write.with_response(key.clone().map(|key| (key, response.clone())));
        match self.store.commit(write).await? {
            // Someone who was invited has just been deleted. The next attempt will see that.
            Verdict::Denied(Denial::Closed(user)) if user != caller.user() => Err(Error::Conflict),
            verdict => require_committed(verdict),
        }?;

        let mut stored = seen.stored;
        if stored.game.awaited().is_some() {
            stored.revision += 1;
            self.cache.insert(&stored.id.clone(), clock.read_at(), (stored, clock));
        }
        Ok(IdempotentResponse::Fresh(response))
    }

    /// Carries out a command that the server gives itself, so there is no response to make.
    pub(super) async fn run_command(&self, id: Uuid, command: Command) -> Result<()> {
        retry_on_conflict(async || {
            let found = self.store.look_up(Lookup::game(id)).await?;
            let clock = found.clock;
            let stored = found.into_game()?.ok_or(Error::NotFound("game"))?;
            let Decision { stored, outcome, .. } =
                self.decide_command(stored, command.clone(), clock).await?;
            require_committed(self.store.commit(Write::new(&stored, outcome).postponing()).await?)
        })
        .await
    }

    pub(super) async fn decide_new_game(
        &self,
        host: Uuid,
        new: NewGame,
        people: Vec<Profile>,
        clock: Clock,
    ) -> Result<Decision> {
        self.decide(new.may_search(), clock, move |now| {
            let (game, outcome) = Game::open(host, new, now, &mut rand::rng())?;
            let invite_code = InviteCode::random().as_str().to_owned();
            let stored = StoredGame { id: Uuid::now_v7(), revision: 0, invite_code, game, people };
            Ok(Decision::new(stored, outcome))
        })
        .await
    }

    pub(super) async fn decide_command(
        &self,
        mut stored: StoredGame,
        command: Command,
        clock: Clock,
    ) -> Result<Decision> {
        self.decide(stored.game.may_search(&command, clock.now()), clock, move |now| {
            let outcome = stored.game.execute(command, now, &mut rand::rng())?;
            Ok(Decision::new(stored, outcome))
        })
        .await
    }

    /// Asks the domain, on another thread if an expert bot may have to search. The clock is read after
    /// any wait for that thread, so that the wait does not come out of the next player's turn.
    async fn decide(
        &self,
        may_search: bool,
        clock: Clock,
        decide: impl FnOnce(Time) -> Result<Decision> + Send + 'static,
    ) -> Result<Decision> {
        let decide = move || decide(clock.now());
        // The search's future is large. Boxing it keeps every other request's future small.
        if may_search { Box::pin(self.searches.run_blocking(decide)).await? } else { decide() }
    }
}

fn require_committed(verdict: Verdict) -> Result<()> {
    match verdict {
        Verdict::Committed => Ok(()),
        Verdict::Conflict => Err(Error::Conflict),
        Verdict::Denied(denial) => Err(denial.into()),
    }
}

async fn retry_on_conflict<T>(attempt: impl AsyncFn() -> Result<T>) -> Result<T> {
    for conflicts in 0..MAX_ATTEMPTS {
        match attempt().await {
            Err(Error::Conflict) => {}
            result => return result,
        }
        // The pause gives the winner time to finish its commit. It is random, because losers that
        // came back together would collide again.
        let pause = rand::random_range(0..=3 * u64::from(conflicts));
        tokio::time::sleep(Duration::from_millis(pause)).await;
    }
    Err(Error::Conflict)
}
