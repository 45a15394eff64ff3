//! The one way in which a game changes: read, decide, commit, and start again if another write
//! got there first. No lock or connection is held while deciding.

use std::time::Duration;

use sevens_domain::game::Outcome;
use uuid::Uuid;

use super::SeenGame;
use crate::repo::{
    self, Clock, Condition, Found, Lookup, ReplyKey, StoredGame, StoredReply, Write,
};
use crate::service::{Answer, Caller, Error, Reply, Result, RetryKey, Scope, Service};

/// Each lost race is another writer's success, so this is far more than a full table needs. With
/// the pauses between them, the attempts last about three seconds.
const MAX_ATTEMPTS: u32 = 64;

/// A person's request to change a game.
pub struct GameRequest {
    pub caller: Caller,
    pub retry: Option<RetryKey>,
    /// Makes the answer. That is done before the commit, so that it can be stored in it.
    pub render: Box<dyn Fn(&SeenGame) -> Reply>,
}

impl GameRequest {
    fn reply_key(&self, key_scope: Option<Uuid>) -> Option<ReplyKey> {
        self.retry.as_ref().map(|retry| retry.locate(self.caller, key_scope))
    }
}

/// A game as a command left it, and what else the command did.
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

impl Service {
    /// Carries out a request. `key_scope` is the game that its idempotency key belongs to.
    pub(super) async fn write(
        &self,
        request: &GameRequest,
        lookup: Lookup,
        key_scope: Option<Uuid>,
        decide: impl AsyncFn(Found) -> Result<Decision>,
    ) -> Result<Answer> {
        let lookup = Lookup { reply: request.reply_key(key_scope), ..lookup };
        until_won(async || {
            let mut found = self.repo.look_up(lookup.clone()).await?;
            let clock = found.clock;
            if let (Some(retry), Some(earlier)) = (&request.retry, found.reply.take()) {
                return retry.replay(earlier);
            }
            self.commit(request, key_scope, decide(found).await?, clock).await
        })
        .await
    }

    /// One attempt to commit a decision together with its answer.
    pub(super) async fn commit(
        &self,
        request: &GameRequest,
        key_scope: Option<Uuid>,
        Decision { stored, outcome, condition }: Decision,
        clock: Clock,
    ) -> Result<Answer> {
        let GameRequest { caller, retry, render } = request;
        if outcome.accounts.iter().any(|(_, change)| change.stakes_chips()) {
            caller.require(Scope::Stake)?;
        }
        let write = Write::new(&stored, outcome).with_condition(condition);
        let seen = SeenGame::new(stored, Some(caller.user()));
        let reply = render(&seen);
        let kept = retry.as_ref().map(|retry| StoredReply {
            request_hash: retry.request_hash.clone(),
            reply: reply.clone(),
        });
        match self.repo.commit(write.with_reply(request.reply_key(key_scope).zip(kept))).await {
            // Someone invited has just been deleted, which the next attempt will see.
            Err(repo::Error::AccountClosed(user)) if user != caller.user() => {
                return Err(Error::Overtaken);
            }
            committed => committed?,
        }
        self.recent_games.remember(seen.stored, clock, retry.as_ref());
        Ok(Answer { reply, replayed: false })
    }

    /// Carries out what the server does by itself, which nobody awaits an answer to.
    pub(super) async fn write_unasked(
        &self,
        game: Uuid,
        decide: impl AsyncFn(Found) -> Result<Decision>,
    ) -> Result<()> {
        until_won(async || {
            let found = self.repo.look_up(Lookup::game(game)).await?;
            let Decision { stored, outcome, .. } = decide(found).await?;
            Ok(self.repo.commit(Write::new(&stored, outcome).postponing()).await?)
        })
        .await
    }
}

async fn until_won<T>(attempt: impl AsyncFn() -> Result<T>) -> Result<T> {
    for losses in 0..MAX_ATTEMPTS {
        match attempt().await {
            Err(Error::Overtaken) => {}
            settled => return settled,
        }
        // The winner may still be committing, and losers that come back together collide again.
        let pause = rand::random_range(0..=3 * u64::from(losses));
        tokio::time::sleep(Duration::from_millis(pause)).await;
    }
    Err(Error::Overtaken)
}
