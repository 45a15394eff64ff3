//! The write path for games: read, decide, commit, and retry if another write committed first. No lock or
//! connection is held while deciding.

use std::time::Duration;

use sevens_domain::chips::AccountChange;
use uuid::Uuid;

use super::decide::Decision;
use super::{Games, SeenGame};

use crate::repo;
use crate::repo::games::{Clock, Found, Lookup, StoredGame, Write};
use crate::service::accounts::credentials::Caller;
use crate::service::idempotency::{IdempotencyKey, IdempotentResponse, StoredResponse, replay};
use crate::service::{Error, Result};

/// How many times a write is attempted before it fails with a conflict. A conflict means that
/// another write changed or briefly locked the same game or account. With the pauses between them,
/// the attempts last about three seconds.
const MAX_ATTEMPTS: u32 = 64;

pub struct GameRequest {
    pub caller: Caller,
    pub key: Option<IdempotencyKey>,
    /// Renders the response. It runs before the commit, so that the response is stored atomically with the
    /// game.
    pub render: Box<dyn Fn(&SeenGame) -> StoredResponse>,
}

impl Games {
    /// Carries out a request to change a game. If the request's idempotency key has been used, returns the
    /// stored response and changes nothing.
    pub(super) async fn write(
        &self,
        request: &GameRequest,
        lookup: Lookup,
        decide: impl AsyncFn(Found) -> Result<Decision>,
    ) -> Result<IdempotentResponse> {
        let lookup = Lookup { key: request.key.clone(), ..lookup };
        retry_on_conflict(async || {
            let mut found = self.store.look_up(lookup.clone()).await?;
            if let (Some(key), Some(earlier)) = (&request.key, found.earlier.take()) {
                return replay(key, earlier);
            }
            self.commit(request, decide(found).await?).await
        })
        .await
    }

    /// One attempt to commit a decision together with its response.
    pub(super) async fn commit(
        &self,
        GameRequest { caller, key, render }: &GameRequest,
        Decision { mut stored, outcome, condition }: Decision,
    ) -> Result<IdempotentResponse> {
        // Nothing changed, so the response is not stored under the idempotency key: repeating the request is
        // harmless.
        let Some(outcome) = outcome else {
            return Ok(IdempotentResponse::Fresh(render(&SeenGame::new(
                stored,
                Some(caller.user()),
            ))));
        };
        let invited = outcome.accounts.iter().filter(|(_, it)| *it == AccountChange::Invited);
        let invited: Vec<_> = invited.map(|&(user, _)| user).collect();
        let write = Write::new(&mut stored, outcome)?.with_condition(condition);
        let seen = SeenGame::new(stored, Some(caller.user()));
        let response = render(&seen);
        let write = write.with_response(key.as_ref().map(|key| (key, &response)));
        let committed = self.store.commit(write.caching(seen.stored)).await;
        // The write may have conflicted because an invitee is at their limit of invitations. Drop
        // one of that invitee's invitations, so that the retry can succeed.
        if committed == Err(repo::Error::Conflict) {
            for user in invited {
                Box::pin(self.make_room_for_invitation(user)).await?;
            }
        }
        committed?;
        Ok(IdempotentResponse::Fresh(response))
    }

    /// Like `write`, but for a change that the server makes itself, so there is no response or idempotency
    /// key.
    pub(super) async fn write_unrequested(
        &self,
        id: Uuid,
        decide: impl AsyncFn(StoredGame, Clock) -> Result<Decision>,
    ) -> Result<()> {
        retry_on_conflict(async || {
            let found = self.store.look_up(Lookup::game(id)).await?;
            let clock = found.clock;
            let stored = found.into_game()?.ok_or(Error::NotFound("game"))?;
            let Decision { mut stored, outcome: Some(outcome), .. } = decide(stored, clock).await?
            else {
                return Ok(());
            };
            let write = Write::new(&mut stored, outcome)?.postponing();
            Ok(self.store.commit(write.caching(stored)).await?)
        })
        .await
    }
}

async fn retry_on_conflict<T>(attempt: impl AsyncFn() -> Result<T>) -> Result<T> {
    for conflicts in 0..MAX_ATTEMPTS {
        match attempt().await {
            Err(Error::Conflict) => {}
            result => return result,
        }
        // The pause lets the winning write finish its commit. It is random, because writers that retried
        // together would conflict again.
        let pause = rand::random_range(0..=3 * u64::from(conflicts));
        tokio::time::sleep(Duration::from_millis(pause)).await;
    }
    Err(Error::Conflict)
}
