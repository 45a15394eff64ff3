use sevens_domain::game::{Action, Command, NewGame};

use super::write::Decision;
use super::{GameRequest, Games};
use crate::repo::games::{Condition, Found, Lookup, quick_match};
use crate::service::idempotency::IdempotentResponse;
use crate::service::{Error, Result};

impl Games {
    /// Joins the fullest table with the same settings as `new`, or else opens `new`.
    pub async fn quick_match(
        &self,
        request: GameRequest,
        new: NewGame,
    ) -> Result<IdempotentResponse> {
        let (user, key) = (request.caller.user(), new.settings.quick_match_key());
        let join = Command::By(user, Action::Join(new.sitting.clone()));
        // This only saves retries. Races between instances are still settled by the database.
        let _guard = self.quick_matches.lock(key.clone()).await;

        self.write(&request, Lookup::person(user), async |Found { clock, people, .. }| {
            let Some(table) = quick_match::fullest_table(&self.pool, &key, user).await? else {
                let opened = self.decide_new_game(user, new.clone(), people, clock).await?;
                return Ok(Decision { condition: Some(Condition::NoTableFor(user)), ..opened });
            };
            let table = self.game_to_join(table, user).await?;
            match self.decide_command(table, join.clone(), clock).await {
                // Any refusal means that the table has changed since it was chosen.
                Err(Error::Game(_)) => Err(Error::Conflict),
                joined => joined,
            }
        })
        .await
    }
}
