use std::cell::Cell;

use sevens_domain::game::{Action, Command, NewGame};

use super::decide::Decision;
use super::{GameRequest, Games, context};
use crate::repo::games::{Condition, Found, Lookup, quick_match};
use crate::service::idempotency::IdempotentResponse;
use crate::service::{Error, Result};

impl Games {
    /// Joins the fullest waiting table that has the settings of `new`, or else opens a table from `new`. With
    /// `reuse_seat`, if the user is already seated at a table with those settings, returns that table.
    pub async fn quick_match(
        &self,
        request: GameRequest,
        new: NewGame,
        reuse_seat: bool,
    ) -> Result<IdempotentResponse> {
        let user = request.caller.user();
        let key = quick_match::key(&new.settings, request.caller.pool());
        // Wait for the quota before taking the lock, so that the wait does not block other users.
        self.quotas.wait_to_open(request.caller.payer(), &new).await;
        // The next two locks only reduce retries on this instance. The commit's guards still settle races
        // between instances.
        let _one_place_each = self.quick_matchers.lock(user).await;
        let guard = Cell::new(Some(self.quick_matches.lock(key.clone()).await));

        self.write(&request, Lookup::person(user), async |found| {
            let host = (request.caller, context::newcomer(request.caller, &found, false)?);
            let Found { clock, people, .. } = found;
            if reuse_seat && let Some(own) = quick_match::own_table(&self.pool, &key, user).await? {
                let own = self.store.get(own).await?.ok_or(Error::Conflict)?;
                let still_seated = own.game.seat_of(user).is_some();
                return still_seated.then(|| Decision::unchanged(own)).ok_or(Error::Conflict);
            }
            let Some(table) = quick_match::fullest_table(&self.pool, &key, user).await? else {
                let opened =
                    self.decide_new_game(host, new.clone(), (people, vec![]), clock).await?;
                return Ok(Decision { condition: Some(Condition::NoTableFor(user)), ..opened });
            };
            let (table, newcomer) =
                self.game_to_join(table, request.caller).await?.ok_or(Error::Conflict)?;
            let join = Command::By(user, Action::Join(new.sitting.clone()));
            // Release the lock, so that other users do not wait for the expert bot's search.
            if table.game.has_experts() {
                guard.take();
            }
            match self.decide(table, join, Some(newcomer), clock).await {
                // A refusal here means that the table has changed since it was chosen. Report a
                // conflict, so that the quick match is retried.
                Err(Error::Game(_)) => Err(Error::Conflict),
                joined => joined,
            }
        })
        .await
    }
}
